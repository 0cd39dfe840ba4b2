// Every request of the page goes through here.

import type { PasslineError } from '../../lib/client/passline-error.js';
import { type ReadCalls, readCalls } from '../../lib/client/read-calls.js';
import { type ClientOptions, createTransport, type Send } from '../../lib/client/transport.js';
import { PATIENCE } from '../../lib/model/limits.js';
import { isRefusal } from '../answers.js';
import { signal } from '../libraries.js';

/** The service's latest refusal of any request, and the key that was sent with it. */
export const refusal = signal<{ key: string; error: PasslineError } | undefined>(undefined);

export function senderWith(key: string, options: Partial<ClientOptions>): Send {
  const url = new URL('.', location.href);
  const send = createTransport({ url, apiKey: key, retries: 2, ...options });
  return <Answer>(...call: Parameters<Send>) =>
    send<Answer>(...call).catch((error) => {
      if (isRefusal(error)) refusal.value = { key, error };
      options.signal?.throwIfAborted();
      throw error;
    });
}

export const clientWith = (key: string, aborter?: AbortSignal): ReadCalls =>
  readCalls(senderWith(key, { signal: aborter, patience: PATIENCE }));
