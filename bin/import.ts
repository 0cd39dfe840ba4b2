import { createReadStream } from 'node:fs';
import { errorIn, importedGame } from '../functions/shared/schemas/imported-game.js';
import { validate } from '../functions/shared/schemas/validate.js';
import { PasslineError } from '../lib/client/passline-error.js';
import type { Game, ImportResult } from '../lib/model/types.js';
import { count, figure } from '../lib/text/phrases.js';
import { explainFileError, pathOf } from './files.js';
import { BadContent, jsonValues } from './json-values.js';
import { printLines, reportProgress, showProgress, tell } from './output.js';
import { clientFor, type ScopeOptions } from './remote.js';

/** The service checks each game again, but it cannot say where in the file a bad one is. */
async function checkedGame(value: unknown): Promise<Game> {
  if (value?.constructor !== Object) throw new Error('It must be one game, as a JSON object.');
  const game = validate(importedGame, value);
  const wrong = await errorIn(game);
  if (wrong) throw new Error(`The game ${wrong}`);
  return game;
}

/** Adds each game's place in the file to `places`. */
async function* gamesIn(file: string, places: string[]): AsyncGenerator<Game> {
  const input = file === '-' ? process.stdin : createReadStream(pathOf(file));
  for await (const [value, place] of jsonValues(input)) {
    places.push(place);
    yield await checkedGame(value).catch(({ message }) => {
      throw new BadContent(place, message);
    });
  }
}

/** The service knows a game only by its index in the batch, which came from these places. */
function withPlace(error: PasslineError, places: string[], hasBegun: boolean): Error {
  const [refused] = error.errors ?? [];
  const place = places[Number(refused?.path[1])];
  if (refused && place) return new BadContent(place, refused.detail);
  // Before a first batch is stored, the error is about the key or the service, and about no line.
  if (hasBegun) error.message = `${places[0]} onwards: ${error.message}`;
  return error;
}

const summary = ({ imported, present }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${figure(present)} already there`;

export async function importGames(file: string, { url }: ScopeOptions): Promise<void> {
  const places: string[] = [];
  let hasBegun = false;
  const onProgress = (total: ImportResult): void => {
    hasBegun = true;
    places.length = 0;
    reportProgress(`${summary(total)}…`);
  };
  const total = await clientFor(url)
    .importGames(gamesIn(file, places), { onProgress })
    .catch((error) => {
      if (error instanceof PasslineError) throw withPlace(error, places, hasBegun);
      throw explainFileError(error, `"${file}" cannot be read`);
    });
  showProgress('');
  await printLines([`${summary(total)}.`]);
  if (total.expiring)
    tell(
      `Within an hour, expiry will delete ${figure(total.expiring)} of them for their age. Keep the file.`,
    );
}
