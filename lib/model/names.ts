import type { Person } from './types.js';

export const DEFAULT_ROOM = 'lobby';
export const MAX_NAME_LENGTH = 64;

export const GAME_ID = /^g[0-9a-f]{24}$/;

export const PLATFORMS = ['slack', 'discord', 'telegram'] as const;
export type Platform = (typeof PLATFORMS)[number];

export const ROOM_NAME = new RegExp(String.raw`^(?:(?:${PLATFORMS.join('|')}):)?[\w-]{1,64}$`, 'i');

// Control characters, line breaks, lone surrogates, and bidirectional overrides and isolates.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Text is cut or refused at this length, since `normalize` is quadratic in a run of accents. */
export const LONGEST_SPELLING = 8 * MAX_NAME_LENGTH;

/** Not all spaces, fillers, formatting or lone accents. ASCII spares a cold start the long pattern. */
const isVisible = (name: string): boolean =>
  /\w/.test(name) || /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u{1d159}]/u.test(name);

export function isPlatformRoom(room: string): boolean {
  return room.includes(':');
}

/** In Telegram a group's id is negative, and a private chat's is not. */
export const isPrivateChat = (room: string): boolean => /^telegram:\d+$/.test(room);

export function isName(text: string): boolean {
  if (text.length > LONGEST_SPELLING) return false;
  const length = [...text.normalize('NFC')].length;
  return length >= 1 && length <= MAX_NAME_LENGTH && text.search(UNPRINTABLE) < 0;
}

/** Replaces control characters with spaces, so text cannot drive a terminal or forge a log line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

/** Makes a valid name of whatever a chat platform sent, or null if nothing visible is left. */
export function tidyName(text: string | null | undefined): string | null {
  const words = printable(text ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...words.slice(0, LONGEST_SPELLING).normalize('NFC')];
  const name = characters.slice(0, MAX_NAME_LENGTH).join('').trim();
  return name && isVisible(name) ? name : null;
}

/**
 * A player's name with its case and Unicode form folded, so that "ADA" and "Ada" are one player.
 * Stored keys are made from it, so a change here needs a migration.
 */
export function playerIdentity(player: string): string {
  // Going through upper case joins "ß" with "SS"; dropping the dot joins "İ" with "i".
  const folded = player.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll('i\u0307', 'i').normalize('NFKC').trim();
}

export const isSamePlayer = (one?: string | null, other?: string | null): boolean =>
  playerIdentity(one ?? '') === playerIdentity(other ?? '');

/** Letters that NFD leaves whole, and the final sigma, which a half-typed Greek name ends in. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ŧ: 't', ς: 'σ' };

/** A name folded for searching, so that "zoe" finds "Zoë". Nothing stored depends on it. */
export function searchForm(name: string): string {
  return playerIdentity(name.replace(/[‘’‚‛ʼʻʹ′´`]/g, "'"))
    .normalize('NFD')
    .replace(/\p{Default_Ignorable_Code_Point}|(?=\p{Diacritic})\p{Mn}/gu, '')
    .replace(/[øłđħŧς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/\p{Dash}/gu, '-')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .trim();
}

export const NO_NAME: string = '(no name)';

export function shownName(who: Person): string {
  const names = [who.displayName, who.player].filter((name) => name !== null);
  return names.find(isVisible) ?? (names.length > 0 ? NO_NAME : 'Anonymous');
}
