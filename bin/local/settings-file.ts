import { existsSync, readFileSync } from 'node:fs';
import util from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { explainFileError, pathOf } from '../files.js';
import { VARIABLES } from './settings.js';

const USUAL_FILE = '.env';

export interface SettingsFile {
  path: string;
  variables: NodeJS.ProcessEnv;
  warnings: string[];
}

function textOf(path: string): string {
  try {
    // Windows PowerShell writes UTF-16.
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw explainFileError(error as Error, `"${path}" cannot be read`);
  }
}

/** What is probably wrong with a line. It is never quoted, since it may hold a secret. */
function slipIn(line: string, isOurs: boolean): string | undefined {
  if (/^\s*(#|$)/.test(line)) return undefined;
  if (!isOurs) return 'is ignored: it is not NAME=value, with a name from .env.example';
  if (/^[^=]*=\s*[^\s'"]+#/.test(line)) return 'is cut at its "#". Put the value in quotes';
  if (/^[^=]*=\s*"?\$(?!\{?HOME)/.test(line)) return 'has a "$", which no shell expands here';
  return undefined;
}

/** Reads the file that `--env` names. By itself, that option is `true`, and means ".env" if it exists. */
export function readSettingsFile(option: string | true | undefined): SettingsFile | undefined {
  if (option === undefined || (option === true && !existsSync(USUAL_FILE))) return undefined;
  const path = pathOf(option === true ? USUAL_FILE : option);
  const file: SettingsFile = { path, variables: {}, warnings: [] };
  // A line at a time, since Node passes over a mistyped one without a word, and may lose the next too.
  for (const [at, line] of textOf(path).split('\n').entries()) {
    const parsed = util.parseEnv(line.trim());
    const isOurs = VARIABLES.some((name) => name in parsed);
    if (isOurs) Object.assign(file.variables, parsed);
    const slip = slipIn(line, isOurs);
    if (slip) file.warnings.push(`Line ${at + 1} of ${path} ${slip}.`);
  }
  return file;
}
