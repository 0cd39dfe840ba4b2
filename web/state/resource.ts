// Loads what the page shows. A query library would need an adapter about as long as this file.
import type { ReadonlySignal } from '@preact/signals';
import type { Client } from '../../lib/client/client.js';
import { computed, signal } from '../libraries.js';
import { clientWith, isShut, keyFor, noteBadKey } from './keys.js';
import { entry, room } from './navigation.js';
import { refreshes } from './refresh.js';

/** An outdated answer is hidden after this long, or the user would take it for the new one. */
const OUTDATED_MS = 3000;

type Load<Question, Answer> = (
  client: Client,
  question: Question,
  aborter: AbortSignal,
) => Promise<Answer>;

export interface Progress<Answer> {
  isLoading: boolean;
  /** The answer to what is asked now. */
  answer?: Answer;
  /** The previous answer, which is shown dimmed while the new one loads so that nothing jumps. */
  outdated?: Answer;
  error?: unknown;
}

interface Resource<Question, Answer> {
  state: ReadonlySignal<Progress<Answer>>;
  /** Loads again, with `how` in place of the usual loader if given. The answer stays meanwhile. */
  load(how?: Load<Question, Answer>): Promise<void>;
}

/**
 * Data from the service, reloaded when the query that `question` returns changes, or the key does,
 * or on a refresh. Each reload aborts the request in flight, so a late answer changes nothing.
 */
export function resource<Question, Answer>(
  question: () => Question | undefined,
  usually: Load<Question, Answer>,
): Resource<Question, Answer> {
  const asked = computed(() => (entry.value && !isShut.value ? question() : undefined));
  const wanted = computed(
    () => asked.value && JSON.stringify([refreshes.value, keyFor(room.value), asked.value]),
  );
  const latest = signal<Progress<Answer> & { wanted?: string }>({ isLoading: false });
  let request = new AbortController();

  const state = computed((): Progress<Answer> => {
    if (!wanted.value) return { isLoading: false };
    if (latest.value.wanted === wanted.value) return latest.value;
    return { isLoading: true, outdated: latest.value.answer ?? latest.value.outdated };
  });

  async function load(how = usually): Promise<void> {
    request.abort();
    request = new AbortController();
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
      const answer = await how(clientWith(sent.key, aborter), asked.value, aborter);
      if (!aborter.aborted) latest.value = { ...known, answer, isLoading: false };
    } catch (error) {
      if (aborter.aborted) return;
      latest.value = { ...known, error, isLoading: false };
      noteBadKey(error, sent);
    } finally {
      clearTimeout(overdue);
    }
  }

  wanted.subscribe(() => load());
  return { state, load };
}
