import type { Handler } from '../../functions/shared/http/handler.js';

const AT_ONCE = 4;

/**
 * Lambda gives each request a processor of its own. Here they share one, so a crowd would all miss
 * their deadlines together. Instead they take turns, and a request's time begins with its turn.
 */
export function inTurns(handler: Handler): Handler {
  const waiting: (() => void)[] = [];
  let inHand = 0;
  return async (event) => {
    if (++inHand > AT_ONCE) await new Promise<void>((begin) => waiting.push(begin));
    const requestContext = { ...event.requestContext, timeEpoch: Date.now() };
    return handler({ ...event, requestContext }).finally(() => {
      inHand--;
      waiting.shift()?.();
    });
  };
}
