export const DAY_MS = 86_400_000;

export interface TimeZone {
  name: string;
  /** How many milliseconds its clocks are ahead of UTC at a moment. */
  offsetAt(epochMs: number): number;
}

export const UTC: TimeZone = { name: 'UTC', offsetAt: () => 0 };

export interface ZoneName {
  /** For people. */
  name: string;
  /** Node's own name for the zone, which may be outdated, such as Europe/Kiev. */
  id: string;
}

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

export function readZoneName(typed: string): ZoneName | undefined {
  const name = typed.trim().replaceAll(' ', '_');
  // Offsets and three-letter abbreviations are refused. Intl would read BST as Bangladesh's time.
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

/**
 * The first moment at which the zone's clocks show a time. A time that the clocks skip, when they
 * go forward, is read with the offset that held before the change.
 */
export function momentOf(wallMs: number, zone: TimeZone): string {
  const before = wallMs - zone.offsetAt(wallMs - DAY_MS);
  const after = wallMs - zone.offsetAt(wallMs + DAY_MS);
  const fitting = [before, after].find((epochMs) => epochMs + zone.offsetAt(epochMs) === wallMs);
  return new Date(fitting ?? before).toISOString();
}
