import { existsSync, readFileSync } from 'node:fs';
import util from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { explainFileError, pathOf } from '../files.js';
import { VARIABLES } from './settings.js';

const USUAL_FILE = '.env';

export interface SettingsFile {
  path: string;
  variables: object;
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

/** Reads the file that `--env` names. By itself, that option is `true`, and means ".env" if it exists. */
export function readSettingsFile(option: string | true | undefined): SettingsFile | undefined {
  if (option === undefined || (option === true && !existsSync(USUAL_FILE))) return undefined;
  const path = pathOf(option === true ? USUAL_FILE : option);
  const file: SettingsFile = { path, variables: {}, warnings: [] };
  // A line at a time, since Node passes over a mistyped one without a word, and may lose the next too.
  for (const [at, line] of textOf(path).split('\n').entries()) {
    const parsed = util.parseEnv(line.trim());
    if (VARIABLES.some((name) => name in parsed)) Object.assign(file.variables, parsed);
    else if (/^\s*[^#\s]/.test(line))
      file.warnings.push(`Line ${at + 1} of ${path} sets none of Passline's variables.`);
  }
  return file;
}
