import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { PasslineError } from '../lib/client/passline-error.js';
import { faultIn, importedGame } from '../lib/model/imported-game.js';
import type { Game, ImportResult } from '../lib/model/types.js';
import { validate } from '../lib/model/validate.js';
import { count, figure } from '../lib/text/phrases.js';
import { printLines, reportProgress, showProgress } from './output.js';
import { clientFor, type ScopeOptions } from './remote.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Undefined for a blank line. The service checks each game again, but by the batch. */
async function gameOn(line: Buffer): Promise<Game | undefined> {
  let value: unknown;
  try {
    const text = utf8.decode(line).trim();
    if (!text) return undefined;
    value = JSON.parse(text);
  } catch {
    throw new Error(
      'It is not JSON in UTF-8. Each line must be one game, as "passline export" writes it.',
    );
  }
  if (value?.constructor !== Object) throw new Error('It must be one game, as a JSON object.');
  const game = validate(importedGame, value);
  const fault = await faultIn(game);
  if (fault) throw new Error(`The game ${fault}`);
  return game;
}

function badLine(line: number, reason: string): Error {
  return new Error(
    `Line ${line}: ${reason} Mend it and import the file again, which skips what is stored.`,
  );
}

/** Adds each game's line number to `lines`. */
async function* gamesIn(open: () => Readable, lines: number[]): AsyncGenerator<Game> {
  let read = 0;
  // Lines are split as bytes, so that bad text is found on its own line.
  const input = open().setEncoding('latin1');
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    read++;
    const game = await gameOn(Buffer.from(line, 'latin1')).catch(({ message }) => {
      input.destroy();
      throw badLine(read, message);
    });
    if (!game) continue;
    lines.push(read);
    yield game;
  }
}

/** The service knows a game only by its place in the batch, which came from these lines. */
function withLines(error: PasslineError, lines: number[]): Error {
  const [refused] = error.errors ?? [];
  const line = lines[Number(refused?.path[1])];
  if (refused && line) return badLine(line, refused.detail);
  error.message = `Lines ${lines[0]} to ${lines.at(-1)}: ${error.message}`;
  return error;
}

const summary = ({ imported, present }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${figure(present)} already there`;

export async function importGames(file: string, { url }: ScopeOptions): Promise<void> {
  const lines: number[] = [];
  const games = gamesIn(() => (file === '-' ? process.stdin : createReadStream(file)), lines);
  const onProgress = (total: ImportResult): void => {
    lines.length = 0;
    reportProgress(`${summary(total)}…`);
  };
  const total = await clientFor(url)
    .importGames(games, { onProgress })
    .catch((error) => {
      if (error instanceof PasslineError) throw withLines(error, lines);
      const [, reason] = getSystemErrorMap().get(error.errno) ?? [];
      throw reason ? new Error(`"${file}" cannot be read: ${reason}.`) : error;
    });
  showProgress('');
  await printLines([`${summary(total)}.`]);
}
