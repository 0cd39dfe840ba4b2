import { existsSync, rmSync, type Stats } from 'node:fs';
import { realpath, rename, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { hasTerminal } from './output.js';

/** The home folder, as a settings file or a shell may leave it: unexpanded. */
export const HOME = /^(~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=$|[\\/])/;

/** A path as it was typed, made absolute. One that exists as it is spelled is taken at its word. */
export function pathOf(typed: string): string {
  return resolve(existsSync(typed) ? typed : typed.replace(HOME, homedir));
}

/** A system's error as a sentence that begins with `what`. Any other error is given back. */
export function explainFileError(error: NodeJS.ErrnoException, what: string): Error {
  const [, reason] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return reason ? new Error(`${what}: ${reason}.`) : error;
}

/** Writes beside the file and then renames, so that a failure leaves any old file as it was. */
export async function writeWhole(
  file: string,
  text: AsyncIterable<string>,
  mayReplace = false,
): Promise<void> {
  const path = pathOf(file);
  const refuseToReplace = (): void => {
    if (!mayReplace && existsSync(path))
      throw new Error(`"${file}" exists. Choose another name, or add --replace.`);
  };
  const old: Stats | undefined = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) throw new Error(`"${file}" cannot be replaced: it is not a file.`);
  refuseToReplace();
  const target = old ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.partial`;

  // A file that was left behind would keep names past their players' being forgotten.
  process.on('exit', () => rmSync(partial, { force: true }));
  process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
  if (hasTerminal) process.on('SIGHUP', () => process.exit(129));
  try {
    await writeFile(partial, text, { mode: old?.mode ?? 0o600, flush: true });
    refuseToReplace();
    await rename(partial, target);
  } catch (error) {
    throw explainFileError(error as Error, `"${file}" cannot be written`);
  }
}
