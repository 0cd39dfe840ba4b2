import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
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

const SETTING = /^\s*(?:export\s+)?([\w.-]+)\s*=\s*(.*)/;

const lettersOf = (name: string): string => name.replace(/[^a-z]/gi, '').toUpperCase();

/** What dotenv would pass over or misread without a word. The line may hold a secret, so is not quoted. */
function slipIn(line: string): string | undefined {
  const [, name, value = ''] = SETTING.exec(line) ?? [];
  if (!name) return 'must be NAME=value, or a comment that begins with "#"';
  const meant = VARIABLES.find((known) => lettersOf(known) === lettersOf(name));
  if (!meant) return undefined;
  if (name !== meant) return `must spell its name ${meant}`;
  if (/^[^\s'"]+#/.test(value)) return 'would be cut at its "#". Put the value in single quotes';
  if (/^"?\$(?!\{?HOME)/.test(value))
    return 'has a "$", which no shell expands here. Write the value itself, in single quotes';
  return undefined;
}

/** Reads the file that `--env` names. By itself, that option is `true`, and means ".env" if it exists. */
export function readSettingsFile(option: string | true | undefined): SettingsFile | undefined {
  if (option === undefined || (option === true && !existsSync(USUAL_FILE))) return undefined;
  const path = pathOf(option === true ? USUAL_FILE : option);
  const file: SettingsFile = { path, variables: {}, warnings: [] };
  const lines = textOf(path).split(/\r\n?|\n/);
  // A line at a time, or an unclosed quote could swallow the settings after it.
  for (const [at, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const place = `Line ${at + 1} of ${path}`;
    const slip = slipIn(line);
    if (slip) throw new Error(`${place} ${slip}.`);
    const parsed = parse(line);
    if (VARIABLES.some((name) => name in parsed)) Object.assign(file.variables, parsed);
    else file.warnings.push(`${place} is ignored: its name is not in .env.example.`);
  }
  return file;
}
