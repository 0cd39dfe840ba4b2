export class OutOfTime extends Error {
  override readonly name = 'TimeoutError';

  /** `atDeadline` is true when the request's time ran out, and false when one call took too long. */
  constructor(readonly atDeadline: boolean) {
    super('Out of time');
  }
}

/** The time by which a request must end. Calls to DynamoDB and for secrets go through `run`. */
export class Deadline {
  private readonly endsAt: number;

  constructor(budgetMs: number) {
    this.endsAt = Date.now() + budgetMs;
  }

  timeLeft(): number {
    return Math.max(0, this.endsAt - Date.now());
  }

  /** Starts `work` only if there is time, and aborts it after `limitMs` or at the deadline. */
  run<Result>(limitMs: number, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const timeLeft = this.timeLeft();
    if (timeLeft === 0) return Promise.reject(new OutOfTime(true));
    const controller = new AbortController();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        reject(new OutOfTime(timeLeft <= limitMs));
        controller.abort();
      };
      const timer = setTimeout(giveUp, Math.min(limitMs, timeLeft));
      work(controller.signal)
        .finally(() => clearTimeout(timer))
        .then(resolve, reject);
    });
  }
}
