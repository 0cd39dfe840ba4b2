import { printable } from '../lib/model/names.js';
import { type TimeZone, UTC, wallClock } from '../lib/model/time-zone.js';

export const hasTerminal = process.stdout.isTTY || process.stderr.isTTY;

/** Resolves once the text is written, so that output for a slow reader does not pile up. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Prints in place of the progress line. Whatever the lines hold stays text. */
export function printLines(lines: string[]): Promise<void> {
  showProgress('');
  return print(`${lines.map(printable).join('\n')}\n`);
}

/**
 * Replaces the progress line, which is shown only on a terminal. Empty text clears it. The cursor
 * returns to the line's start, so that the output of a program later in the pipe overwrites it.
 */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${text}\r`);
}

const LOG_EVERY_MS = 5000;
let loggedAt = Date.now();

/** Progress for work that can take minutes. In a log or a pipe, it prints a line now and then. */
export function reportProgress(text: string): void {
  showProgress(text);
  if (process.stderr.isTTY || Date.now() - loggedAt < LOG_EVERY_MS) return;
  loggedAt = Date.now();
  console.error(text);
}

/** A message for the person, on stderr, in place of the progress line. */
export function tell(text: string): void {
  showProgress('');
  console.error(printable(text));
}

export function toTheSecond(moment: string, zone: TimeZone): string {
  const shown = wallClock(moment, zone).slice(0, 19);
  return zone === UTC ? `${shown}Z` : `${shown.replace('T', ' ')} ${zone.name}`;
}
