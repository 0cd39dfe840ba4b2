import { signal } from './libraries.js';

/** What has become of a request. A component that reads it is drawn again when that changes. */
export class Part<Answer> {
  readonly #state = signal<{ answer?: Answer; error?: unknown; isLoading?: true }>({});
  /** Resolves when the first request ends, in any way. */
  readonly settled: Promise<void> | undefined;

  constructor(request?: Promise<Answer>) {
    this.settled = request && this.fill(request);
  }
  get answer(): Answer | undefined {
    return this.#state.value.answer;
  }
  get error(): unknown {
    return this.#state.value.error;
  }
  get isLoading(): true | undefined {
    return this.#state.value.isLoading;
  }

  /** Keeps the answer that it has, until the request gives another. */
  async fill(request: Promise<Answer>): Promise<void> {
    const { answer } = this.#state.peek();
    this.#state.value = { answer, isLoading: true };
    try {
      this.#state.value = { answer: await request };
    } catch (error) {
      if ((error as Error).name !== 'AbortError') this.#state.value = { answer, error };
    }
  }
}
