import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { explainFileError, pathOf } from '../files.js';
import { settingValue } from './setting-value.js';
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

const SETTING = /^(?:export\s+)?([\w.-]+)\s*=(?:\s+#.*|\s*(.*))/;

const lettersOf = (name: string): string => name.replace(/[^a-z]/gi, '').toUpperCase();

/** Reads the file that `--env` names. By itself, that option is `true`, and means ".env" if it exists. */
export function readSettingsFile(option: string | true | undefined): SettingsFile | undefined {
  if (option === undefined || (option === true && !existsSync(USUAL_FILE))) return undefined;
  const path = pathOf(option === true ? USUAL_FILE : option);
  const file: SettingsFile = { path, variables: {}, warnings: [] };
  const lines = textOf(path).split(/\r\n?|\n/);
  for (const [at, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    // The line may hold a secret, so no message quotes it.
    const place = `Line ${at + 1} of ${path}`;
    const [, name, typed = ''] = SETTING.exec(line.trim()) ?? [];
    if (!name) throw new Error(`${place} must be NAME=value, or a comment that begins with "#".`);
    const meant = VARIABLES.find((known) => lettersOf(known) === lettersOf(name));
    if (!meant) {
      file.warnings.push(`${place} is ignored: its name is not in .env.example.`);
      continue;
    }
    if (name !== meant) throw new Error(`${place} must spell its name ${meant}.`);
    file.variables[name] = settingValue(typed);
    if (file.variables[name] === undefined)
      throw new Error(
        `${place} has a stray quote or "#", or words that no shell expands here. Paste the value that they stand for. Only if they are the value itself, put it in single quotes.`,
      );
  }
  return file;
}
