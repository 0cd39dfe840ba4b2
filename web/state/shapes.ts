// A proxy may answer with JSON of its own, which must fail before a view tries to draw it.
import { PasslineError } from '../../lib/client/passline-error.js';
import type { Game } from '../../lib/model/types.js';

export const GAME: Partial<Game> = { id: '', room: '', playedAt: '', rolls: [], score: [] };

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Gives the answer, if it has the sample's fields and they are of the same kinds. */
export function shaped<Answer>(answer: Answer, sample: NoInfer<Partial<Answer>>): Answer {
  const fields = Object.keys(sample) as (keyof Answer)[];
  if (fields.every((name) => kindOf(answer?.[name]) === kindOf(sample[name]))) return answer;
  throw new PasslineError('The answer is not from Passline.', { status: 200, code: 'bad_answer' });
}
