import { createClient } from '../../lib/client/client.js';
import { readZoneName, timeZoneNamed } from '../../lib/model/time-zone.js';
import type { ServiceSettings } from '../../lib/model/types.js';
import { computed, signal } from '../libraries.js';
import { refreshes } from './refresh.js';

export const SERVICE = new URL('.', location.href);

export const settings = signal<Partial<ServiceSettings>>({});

// An old browser may not know a new zone.
const zoneName = computed(() => readZoneName(settings.value.timeZone ?? '')?.name);

/** The service's time zone. Until that is known times are in UTC, and say so. */
export const zone = computed(() => timeZoneNamed(zoneName.value));

/** Loads the settings now and at each refresh. An error is silent, as the panels show theirs. */
export function followSettings(): void {
  refreshes.subscribe(async () => {
    settings.value = await createClient({ url: SERVICE })
      .settings()
      .catch(() => settings.value);
  });
}
