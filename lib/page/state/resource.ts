import type { ReadonlySignal } from '@preact/signals';
import { type Client, createClient } from '../../client/client.js';
import { computed, signal } from '../libraries.js';
import { connection, keyFor, lock, noteRefusal } from './keys.js';
import { entry, room } from './navigation.js';

/** A long history is counted over several requests, which are up to five seconds apart. */
const PATIENCE = 30;

/** After this long an outdated answer would pass for the new one. */
const OUTDATED_MS = 3000;

/** `before` is the earlier answer to the same question, if there is one. */
type Load<Question, Answer> = (
  client: Client,
  question: Question,
  before: Answer | undefined,
  aborter: AbortSignal,
) => Promise<Answer>;

export interface Progress<Answer> {
  isLoading: boolean;
  /** The answer to what is asked now. */
  answer?: Answer;
  /** The answer to what was asked before, which holds the layout while the new one loads. */
  outdated?: Answer;
  error?: unknown;
}

export interface Resource<Question, Answer> {
  state: ReadonlySignal<Progress<Answer>>;
  /** Asks again, in the usual way or another, and keeps the answer meanwhile. */
  load(how?: Load<Question, Answer>): Promise<void>;
  /** Repeats the latest load. */
  retry(): Promise<void>;
}

/**
 * The service's answer to a question that follows from the state. When the question or the key
 * changes, the request in flight is aborted, so a late answer can change nothing.
 */
export function resource<Question, Answer>(
  question: () => Question | undefined,
  usually: Load<Question, Answer>,
): Resource<Question, Answer> {
  const asked = computed(() => (entry.value && !lock.value ? question() : undefined));
  const wanted = computed(() => asked.value && JSON.stringify([keyFor(room.value), asked.value]));
  const latest = signal<Progress<Answer> & { wanted?: string }>({ isLoading: false });
  let request = new AbortController();
  let latestLoad = usually;

  const state = computed((): Progress<Answer> => {
    if (!wanted.value) return { isLoading: false };
    if (latest.value.wanted === wanted.value) return latest.value;
    return { isLoading: true, outdated: latest.value.answer ?? latest.value.outdated };
  });

  async function load(how = usually): Promise<void> {
    request.abort();
    request = new AbortController();
    latestLoad = how;
    if (!asked.value || !wanted.value) {
      latest.value = { isLoading: false };
      return;
    }
    const aborter = request.signal;
    const sent = { room: room.value, key: keyFor(room.value) };
    const { answer: before, outdated } = state.value;
    const known = { wanted: wanted.value, answer: before };
    latest.value = { ...known, outdated, isLoading: true };
    const overdue = setTimeout(() => {
      if (outdated && !aborter.aborted) latest.value = { ...known, isLoading: true };
    }, OUTDATED_MS);
    try {
      const options = { ...connection(sent.key, aborter), retries: 2, patience: PATIENCE };
      const answer = await how(createClient(options), asked.value, before, aborter);
      if (!aborter.aborted) latest.value = { ...known, answer, isLoading: false };
    } catch (error) {
      if (aborter.aborted) return;
      latest.value = { ...known, error, isLoading: false };
      noteRefusal(error, sent);
    } finally {
      clearTimeout(overdue);
    }
  }

  wanted.subscribe(() => load());
  return { state, load, retry: () => load(latestLoad) };
}
