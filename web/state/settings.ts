import { createClient } from '../../lib/client/client.js';
import { readZoneName, timeZoneNamed } from '../../lib/model/time-zone.js';
import { computed, signal } from '../libraries.js';
import { reloads } from './refresh.js';

export const SERVICE = new URL('.', location.href);

export const keepDays = signal<number | null | undefined>(undefined);

/** Undefined until the settings or a board have said, and in a browser too old to know the zone. */
export const zoneName = signal<string | undefined>(undefined);

/** The service's time zone. Until that is known it is UTC, which suits only a time that says so. */
export const zone = computed(() => timeZoneNamed(zoneName.value));

export function learnZone({ timeZone = '' }: { timeZone?: string | undefined }): void {
  zoneName.value = readZoneName(timeZone)?.name ?? zoneName.value;
}

/** An error is silent, as the panels show theirs. */
export function followSettings(): void {
  reloads.subscribe(async () => {
    const settings = await createClient({ url: SERVICE })
      .settings()
      .catch(() => undefined);
    if (!settings) return;
    learnZone(settings);
    keepDays.value = settings.keepDays;
  });
}
