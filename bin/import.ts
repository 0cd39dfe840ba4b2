import { createReadStream } from 'node:fs';
import { errorIn, importedGame } from '../functions/shared/schemas/imported-game.js';
import { validate } from '../functions/shared/schemas/validate.js';
import { PasslineError } from '../lib/client/passline-error.js';
import type { Game, ImportResult } from '../lib/model/types.js';
import { count, figure } from '../lib/text/phrases.js';
import { explainFileError, pathOf } from './files.js';
import { jsonValues } from './json-values.js';
import { printLines, reportProgress, tell } from './output.js';
import { clientFor, type ScopeOptions } from './remote.js';

/** The service checks each game again, but it cannot say where in the file a bad one is. */
async function checkedGame(value: unknown): Promise<Game> {
  if (value?.constructor !== Object) throw new Error('It must be one game, as a JSON object.');
  const game = validate(importedGame, value);
  const wrong = await errorIn(game);
  if (wrong) throw new Error(`The game ${wrong}`);
  return game;
}

async function* gamesIn(file: string): AsyncGenerator<Game> {
  const input = file === '-' ? process.stdin : createReadStream(pathOf(file));
  let number = 1;
  try {
    for await (const value of jsonValues(input)) {
      yield await checkedGame(value);
      number++;
    }
  } catch (cause) {
    const error = cause as NodeJS.ErrnoException;
    if (error.syscall) throw explainFileError(error, `"${file}" cannot be read`);
    throw new Error(
      `Game ${figure(number)}: ${error.message} Another import skips what is stored.`,
    );
  }
  if (number === 1) throw new Error('The file holds no game. The export that made it failed.');
}

const summary = ({ imported, present }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${figure(present)} already there or forgotten`;

export async function importGames(file: string, { url }: ScopeOptions): Promise<void> {
  let stored = 0;
  const onProgress = (total: ImportResult): void => {
    stored = total.imported + total.present;
    reportProgress(`${summary(total)}…`);
  };
  const total = await clientFor(url)
    .importGames(gamesIn(file), { onProgress })
    .catch((error) => {
      // Before a first batch is stored, the error is about the key or the service, and no game.
      if (error instanceof PasslineError && stored > 0)
        error.message = `Game ${figure(stored + 1)} onwards: ${error.message}`;
      throw error;
    });
  await printLines([`${summary(total)}.`]);
  if (total.expiring)
    tell(
      `Within an hour, expiry will delete ${figure(total.expiring)} of them for their age. Keep the file.`,
    );
}
