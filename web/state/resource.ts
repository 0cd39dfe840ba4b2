// Loads what the page shows. A query library would need an adapter about as long as this file.
import type { ReadonlySignal } from '@preact/signals';
import type { Client } from '../../lib/client/client.js';
import { batch, computed, signal } from '../libraries.js';
import { clientWith, isShut, keyFor, noteBadKey } from './keys.js';
import { entry, room } from './navigation.js';
import { reloads } from './refresh.js';

/** The answer to another question is hidden after this long, or it would be taken for this one's. */
const OUTDATED_MS = 3000;

/** The latest reload that any answer has come for. */
const lastAnswered = signal(0);

type Load<Question, Answer> = (
  client: Client,
  question: Question,
  aborter: AbortSignal,
) => Promise<Answer>;

export interface Progress<Answer> {
  isLoading: boolean;
  /** The answer to what is asked now. */
  answer?: Answer;
  /**
   * The previous answer, which is shown dimmed while the new one loads so that nothing jumps. If the
   * load fails, it stays only while no other part of the page has a later answer.
   */
  outdated?: Answer;
  /** The answer or else the outdated one, if that is to the same question. */
  lastKnown?: Answer;
  error?: unknown;
}

/** What is on the page now. */
export const drawn = <Answer>({ answer, outdated }: Progress<Answer>): Answer | undefined =>
  answer ?? outdated;

interface Resource<Question, Answer> {
  state: ReadonlySignal<Progress<Answer>>;
  /** Replaces the answer by way of `how`, and keeps it meanwhile. */
  load(how: Load<Question, Answer>): Promise<void>;
}

/**
 * Data from the service, reloaded when the query that `question` returns changes, or the key does,
 * or the page reloads. Each load aborts the request in flight, so a late answer changes nothing.
 */
export function resource<Question, Answer>(
  question: () => Question | undefined,
  usually: Load<Question, Answer>,
): Resource<Question, Answer> {
  const asked = computed(() => (entry.value && !isShut.value ? question() : undefined));
  const topic = computed(() => asked.value && JSON.stringify([keyFor(room.value), asked.value]));
  const wanted = computed(() => topic.value && `${reloads.value} ${topic.value}`);
  const latest = signal<Progress<Answer> & { wanted?: string }>({ isLoading: false });
  /** What the last answer was to. */
  const answered = signal<{ topic?: string; reload: number }>({ reload: 0 });
  const isRepeat = computed(() => answered.value.topic === topic.value);
  let request = new AbortController();

  const state = computed((): Progress<Answer> => {
    if (!wanted.value) return { isLoading: false };
    const progress: Progress<Answer> =
      latest.value.wanted === wanted.value
        ? latest.value
        : { isLoading: true, outdated: drawn(latest.value) };
    if (progress.error && lastAnswered.value > answered.value.reload)
      return { ...progress, outdated: undefined };
    return {
      ...progress,
      lastKnown: progress.answer ?? (isRepeat.value ? progress.outdated : undefined),
    };
  });

  async function load(how: Load<Question, Answer>): Promise<void> {
    request.abort();
    request = new AbortController();
    if (!asked.value || !wanted.value) {
      latest.value = { isLoading: false };
      return;
    }
    const aborter = request.signal;
    const sent = { room: room.value, key: keyFor(room.value) };
    const { answer: before, outdated } = state.value;
    const known = { wanted: wanted.value, answer: before, ...(isRepeat.value && { outdated }) };
    latest.value = { ...known, outdated, isLoading: true };
    const overdue = setTimeout(() => {
      if (outdated && !aborter.aborted) latest.value = { ...known, isLoading: true };
    }, OUTDATED_MS);
    try {
      const answer = await how(clientWith(sent.key, aborter), asked.value, aborter);
      if (aborter.aborted) return;
      batch(() => {
        answered.value = { topic: topic.value, reload: reloads.value };
        lastAnswered.value = reloads.value;
        latest.value = { wanted: known.wanted, answer, isLoading: false };
      });
    } catch (error) {
      if (aborter.aborted) return;
      latest.value = { ...known, error, isLoading: false };
      noteBadKey(error, sent);
    } finally {
      clearTimeout(overdue);
    }
  }

  wanted.subscribe(() => load(usually));
  return { state, load };
}
