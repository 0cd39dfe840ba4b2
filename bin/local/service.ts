import { causeOf } from '../../functions/shared/runtime/log.js';
import type { RequestRecord, Runtime } from '../../functions/shared/runtime/runtime.js';
import { printable } from '../../lib/model/names.js';
import { recountRoomsAhead } from './clock-watch.js';
import { sweepDaily } from './daily-sweep.js';
import { startEmbeddedStore } from './embedded-store.js';
import { expireRegularly } from './expiry-timer.js';
import { type Gateway, startGateway } from './gateway.js';
import { localHandlers } from './handlers.js';
import { refuseOtherSites, rememberKey } from './open-by-default.js';
import type { LocalSettings } from './settings.js';

function readableLine(record: RequestRecord): string {
  const { method, path, status, durationMs, outcomes, forgottenIn, error, requestId } = record;
  const time = new Date().toISOString();
  const parts = [time, method, path, status, `${Math.round(durationMs)}ms`, ...outcomes];
  if (forgottenIn) parts.push(`forgotten in ${forgottenIn}`);
  return printable([...parts, error?.code, causeOf(error), requestId].filter(Boolean).join(' '));
}

function explainAddress({ host, port }: LocalSettings, { code }: NodeJS.ErrnoException): Error {
  return new Error(
    code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
      : `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`,
  );
}

export async function startService(
  settings: LocalSettings,
  staticFolder: string,
): Promise<Gateway> {
  const store = await startEmbeddedStore(settings.dataFolder);
  if (settings.secrets['api-key']) rememberKey(settings.dataFolder);
  const runtime: Runtime = {
    settings,
    connection: store.connection,
    isLocal: true,
    screen: settings.isOpenByDefault ? refuseOtherSites : undefined,
    secret: async (name) => settings.secrets[name],
    log: (record) => console.log(readableLine(record)),
  };
  try {
    const gateway = await startGateway(localHandlers(runtime, staticFolder), settings);
    const stop = new AbortController();
    const jobs = [
      expireRegularly(runtime, stop.signal),
      sweepDaily(store, stop.signal),
      // The clock may have been set back since the last run.
      recountRoomsAhead(store.connection, stop.signal),
    ];
    const close = async (): Promise<void> => {
      stop.abort();
      await Promise.all([gateway.close(), ...jobs]);
      await store.close();
    };
    return { url: gateway.url, close };
  } catch (error) {
    await store.close();
    throw explainAddress(settings, error as Error);
  }
}
