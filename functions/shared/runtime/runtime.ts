import type { Outcome } from '../../../lib/game/rules.js';
import type { Platform } from '../../../lib/model/names.js';
import type { ServiceError } from '../../../lib/model/service-error.js';
import type { Connection } from '../aws/connect.js';
import type { Deadline } from '../deadline.js';
import type { Settings } from './settings.js';

/** How long a request may spend on the store and on secrets, unless its function says less. */
export const REQUEST_BUDGET_MS = 10_000;

export const METRIC_NAMESPACE = 'Passline';

export type SecretName = 'api-key' | Platform;

export interface Notes {
  /** The route's pattern, since the path itself can hold a user's id. */
  path?: string | undefined;
  /** The outcomes of the games that the request stored. A game that a repeat found has none. */
  outcomes: Outcome[];
  /** After a restore, the operator has to ask in this room who was forgotten. */
  forgottenIn?: string;
  error?: ServiceError;
}

/** What is logged of a request. It has no place for a body, query, header or secret. */
export interface RequestRecord extends Notes {
  requestId: string;
  method: string;
  status: number;
  durationMs: number;
  storeLatencies: number[];
}

/** All that differs between Lambda and a laptop. */
export interface Runtime {
  settings: Settings;
  connection: Connection;
  /** True under `passline serve`, where links are built from the Host and X-Forwarded headers. */
  isLocal?: boolean;
  /** Throws to turn a request away before it is routed. */
  screen?(request: {
    path: string;
    protocol: string;
    headers: Record<string, string | undefined>;
  }): void;
  /** A secret, or undefined if it is not set. It throws if it cannot be read by the deadline. */
  secret(name: SecretName, deadline: Deadline): Promise<string | undefined>;
  log(record: RequestRecord): void;
}

export function secretVariable(name: SecretName): string {
  return `${name.toUpperCase().replace('-', '_')}_SECRET_ARN`;
}
