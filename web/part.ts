import { isWorthRetrying } from './answers.js';
import { signal } from './libraries.js';

interface Outcome<Answer> {
  answer?: Answer;
  error?: unknown;
  /** Why the answer or the error, which is from before, could not be renewed. */
  silence?: unknown;
  isLoading?: true;
}

/** A question to the service. A component that reads its outcome is drawn again when that changes. */
export class Part<Answer> {
  readonly #outcome = signal<Outcome<Answer>>({});
  /** Resolves when the latest request ends, in any way. */
  settled: Promise<void> = Promise.resolve();

  /** It begins with what was known `before`, if that was about the same question. */
  constructor(
    readonly question: string,
    before?: Part<Answer>,
  ) {
    if (before?.question === question) this.#outcome.value = before.#outcome.peek();
  }

  get outcome(): Outcome<Answer> {
    return this.#outcome.value;
  }

  get answer(): Answer | undefined {
    return this.outcome.answer;
  }

  /** What is known stays until the service says otherwise. */
  fill(request: Promise<Answer>): this {
    const { answer, error, silence } = this.#outcome.peek();
    const isKnown = answer !== undefined || (error && !isWorthRetrying(error));
    this.#outcome.value = { answer, error, silence, isLoading: true };
    this.settled = request.then(
      (given) => {
        this.#outcome.value = { answer: given };
      },
      (failure) => {
        if (failure.name === 'AbortError') return;
        const isSilence = isKnown && isWorthRetrying(failure);
        this.#outcome.value = isSilence ? { answer, error, silence: failure } : { error: failure };
      },
    );
    return this;
  }
}
