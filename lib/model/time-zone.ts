export const DAY_MS = 86_400_000;

export interface TimeZone {
  /** Its IANA name. */
  name: string;
  /** How many milliseconds its clocks are ahead of UTC at a moment. */
  offsetAt(epochMs: number): number;
}

export const UTC: TimeZone = { name: 'UTC', offsetAt: () => 0 };

/** Follows "must be". */
export const ZONE_RULE = 'the IANA name of a time zone, such as Australia/Sydney';

const offsetFormat = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });

export function timeZoneNamed(name = UTC.name): TimeZone {
  if (name === UTC.name) return UTC;
  const { format } = offsetFormat(name);
  const offsetAt = (epochMs: number): number => {
    const [, sign, hours = 0, minutes = 0] = /GMT(\D)(\d+):(\d+)/.exec(format(epochMs)) ?? [];
    return (sign === '+' ? 60_000 : -60_000) * (60 * Number(hours) + Number(minutes));
  };
  return { name, offsetAt };
}

/**
 * A zone as an operator typed it, or undefined. `id` is Node's own name for it, which may be an
 * outdated one such as Europe/Kiev, and so is not shown.
 */
export function readZoneName(typed: string): { name: string; id: string } | undefined {
  const name = typed.trim().replaceAll(' ', '_');
  // Intl also takes offsets, and abbreviations that mislead: to it, BST is Bangladesh.
  if (/^(?!utc|gmt)([a-z]{3}$|[^a-z])/i.test(name)) return undefined;
  try {
    const id = offsetFormat(name).resolvedOptions().timeZone;
    return { name: id === UTC.name || id.toLowerCase() === name.toLowerCase() ? id : name, id };
  } catch {
    return undefined;
  }
}

/** What the zone's clocks show at a moment, written as if that were UTC. */
export function wallClock(moment: string, zone: TimeZone): string {
  const epochMs = Date.parse(moment);
  return new Date(epochMs + zone.offsetAt(epochMs)).toISOString();
}

/** When the zone's clocks first show a time. One that they skip is read as before the change. */
export function momentOf(wallMs: number, zone: TimeZone): string {
  const before = wallMs - zone.offsetAt(wallMs - DAY_MS);
  const after = wallMs - zone.offsetAt(wallMs + DAY_MS);
  const fitting = [before, after].find((epochMs) => epochMs + zone.offsetAt(epochMs) === wallMs);
  return new Date(fitting ?? before).toISOString();
}
