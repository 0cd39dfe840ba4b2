import { createClient } from '../../client/client.js';
import { readZoneName, timeZoneNamed } from '../../model/time-zone.js';
import { computed, signal } from '../libraries.js';

const zoneName = signal('UTC');

/** The service's time zone. Until that is known times are in UTC, and say so. */
export const zone = computed(() => timeZoneNamed(zoneName.value));

export function noteZone({ timeZone = 'UTC' }: { timeZone?: string }): void {
  // An old browser may not know a new zone.
  zoneName.value = readZoneName(timeZone) ? timeZone : 'UTC';
}

/** A failure needs no word of its own, since every board names the zone too. */
export function learnZone(): void {
  createClient({ url: new URL('.', location.href) })
    .settings()
    .then(noteZone, () => {});
}
