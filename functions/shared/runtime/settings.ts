// What an operator chooses, and the rule for each choice. The construct applies the rules when it is
// synthesised. A function applies them again as it starts, since a token's value is known only then.
import { readZoneName, type TimeZone, UTC, type ZoneName } from '../../../lib/model/time-zone.js';
import { DEFAULT_LANGUAGE, LANGUAGES, languageOf } from '../../../lib/text/languages.js';
import { checked, type TextRule } from './text-rule.js';

export type Access = 'private' | 'public';

export interface Settings {
  access: Access;
  timeZone: TimeZone;
  /** Null when games are kept for ever. */
  keepDays: number | null;
  chatLanguage: string;
  /** The service's own address. Without one, links use the address of each request. */
  publicUrl?: string | undefined;
}

export const ACCESS: TextRule = { shape: /^(private|public)$/, wording: '"private" or "public"' };

export const TIME_ZONE: TextRule = {
  shape: { test: (text) => readZoneName(text) !== undefined },
  wording: 'the IANA name of a time zone, such as Australia/Sydney',
};

export const KEEP_DAYS: TextRule = {
  shape: /^[1-9]\d{0,14}$/,
  wording: 'a whole number of days, from 1',
};

export const CHAT_LANGUAGE: TextRule = {
  shape: { test: (text) => languageOf(text) !== undefined },
  wording: `one of ${LANGUAGES.join(', ')}`,
};

export const STAGE: TextRule = {
  shape: /^[A-Za-z\d-]{1,64}$/,
  wording: 'up to 64 letters, digits or "-"',
};

export const readAccess = (name: string, typed: string): Access =>
  checked(name, typed.trim().toLowerCase(), ACCESS) as Access;

export const readLanguage = (name: string, typed: string): string =>
  languageOf(checked(name, typed, CHAT_LANGUAGE)) as string;

/** Checking a name loads Intl, which is slow. The construct sends an id with a name that it checked. */
function zoneNameIn({ TIME_ZONE: name = UTC.name, TIME_ZONE_ID: id }: NodeJS.ProcessEnv): ZoneName {
  if (id || name === UTC.name) return { name, id: id ?? name };
  return readZoneName(checked('TIME_ZONE', name, TIME_ZONE)) as ZoneName;
}

/** A wrong value throws, since a guess could open the service or delete its games. */
export function readSettings(
  env: NodeJS.ProcessEnv,
  openZone: (zone: ZoneName) => TimeZone,
): Settings {
  const days = env.KEEP_DAYS?.trim();
  return {
    access: readAccess('ACCESS', env.ACCESS ?? 'private'),
    timeZone: openZone(zoneNameIn(env)),
    keepDays: days === undefined ? null : Number(checked('KEEP_DAYS', days, KEEP_DAYS)),
    chatLanguage: readLanguage('CHAT_LANGUAGE', env.CHAT_LANGUAGE ?? DEFAULT_LANGUAGE),
    publicUrl: env.PUBLIC_URL,
  };
}
