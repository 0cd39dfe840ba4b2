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

/** Undefined for a blank line. The service checks each game again, but cannot name its line. */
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

async function* gamesIn(open: () => Readable, lines: { read: number }): AsyncGenerator<Game> {
  // Lines are split as bytes, so that bad text is found on its own line.
  const input = open().setEncoding('latin1');
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    lines.read++;
    const game = await gameOn(Buffer.from(line, 'latin1')).catch(({ message }) => {
      input.destroy();
      throw new Error(
        `Line ${lines.read}: ${message} Mend it and import the file again, which skips what is stored.`,
      );
    });
    if (game) yield game;
  }
}

const summary = ({ imported, present }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${figure(present)} already there`;

export async function importGames(file: string, { url }: ScopeOptions): Promise<void> {
  const lines = { read: 0 };
  let storedTo = 0;
  const games = gamesIn(() => (file === '-' ? process.stdin : createReadStream(file)), lines);
  const onProgress = (total: ImportResult): void => {
    storedTo = lines.read;
    reportProgress(`${summary(total)}…`);
  };
  const total = await clientFor(url)
    .importGames(games, { onProgress })
    .catch((error) => {
      if (error instanceof PasslineError)
        error.message = `Lines ${storedTo + 1} to ${lines.read}: ${error.message}`;
      const [, reason] = getSystemErrorMap().get(error.errno) ?? [];
      throw reason ? new Error(`"${file}" cannot be read: ${reason}.`) : error;
    });
  showProgress('');
  await printLines([`${summary(total)}.`]);
}
