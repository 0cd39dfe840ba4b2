import type { Game } from '../model/types.js';
import { PasslineError } from './passline-error.js';

export const GAME: Partial<Game> = { id: '', room: '', playedAt: '', rolls: [], score: [] };

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Gives the answer if its fields are of the sample's kinds. A proxy may send JSON of its own. */
export function shaped<Answer>(answer: Answer, sample: NoInfer<Partial<Answer>>): Answer {
  const fields = Object.keys(sample) as (keyof Answer)[];
  if (fields.every((name) => kindOf(answer?.[name]) === kindOf(sample[name]))) return answer;
  throw new PasslineError('The answer is not from Passline.', { status: 200, code: 'bad_answer' });
}
