import type { Outcome } from '../../../lib/game/rules.js';
import type { ServiceError } from '../../../lib/model/service-error.js';
import { METRIC_NAMESPACE, type RequestRecord } from './runtime.js';
import { withSourcePlaces } from './source-map.js';

const GAME_METRICS: Record<Outcome, string> = {
  win: 'GamesWon',
  lose: 'GamesLost',
  undecided: 'GamesUndecided',
};

/** CloudWatch takes no more values than this for one metric in one line. */
const MAX_VALUES = 100;

const tenths = (milliseconds: number): number => Math.round(milliseconds * 10) / 10;

/** What to log of an error's cause: the stack for an `internal_error`, or else its code or name. */
export function causeOf(error: ServiceError | undefined): string | undefined {
  if (!(error?.cause instanceof Error)) return undefined;
  const { name, code, stack } = error.cause as NodeJS.ErrnoException;
  if (error.code === 'internal_error') return stack && withSourcePlaces(stack);
  return typeof code === 'string' ? code : name;
}

/** One line of JSON, which is also the request's metrics in CloudWatch's embedded format. */
export function structuredLine(record: RequestRecord, stage: string): string {
  const { requestId, method, path, status, durationMs, storeLatencies, outcomes, error } = record;
  // The Errors metric counts each error that has a `cause`, even when a chat was given a 200. A 503
  // for unfinished work, such as `stats_pending`, has none.
  const failed = error?.cause !== undefined;

  const metrics: Record<string, number | number[]> = { Errors: failed ? 1 : 0 };
  for (const outcome of outcomes) {
    metrics[GAME_METRICS[outcome]] = outcomes.filter((other) => other === outcome).length;
  }
  if (storeLatencies.length > 0) {
    metrics.StoreLatency = storeLatencies.slice(0, MAX_VALUES).map(tenths);
  }
  const Metrics = Object.keys(metrics).map((Name) => ({
    Name,
    Unit: Name === 'StoreLatency' ? 'Milliseconds' : 'Count',
  }));

  return JSON.stringify({
    level: failed ? 'error' : 'info',
    requestId,
    method,
    path,
    status,
    durationMs: tenths(durationMs),
    forgottenIn: record.forgottenIn,
    code: error?.code,
    cause: causeOf(error),
    Stage: stage,
    ...metrics,
    _aws: {
      Timestamp: Date.now(),
      CloudWatchMetrics: [{ Namespace: METRIC_NAMESPACE, Dimensions: [['Stage']], Metrics }],
    },
  });
}
