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

/** What is probably wrong with a setting. It is never quoted, since it may hold a secret. */
function slipIn(line: string, name: string): string | undefined {
  if (!VARIABLES.some((known) => known === name))
    return 'is ignored: its name is not in .env.example';
  if (/^[^=]*=\s*[^\s'"]+#/.test(line)) return 'is cut at its "#". Put the value in quotes';
  if (/^[^=]*=\s*"?\$(?!\{?HOME)/.test(line)) return 'has a "$", which no shell expands here';
  return undefined;
}

/** Reads the file that `--env` names. By itself, that option is `true`, and means ".env" if it exists. */
export function readSettingsFile(option: string | true | undefined): SettingsFile | undefined {
  if (option === undefined || (option === true && !existsSync(USUAL_FILE))) return undefined;
  const path = pathOf(option === true ? USUAL_FILE : option);
  const text = textOf(path);
  // dotenv would pass over a mistyped line without a word.
  const warnings = text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const place = `Line ${at + 1} of ${path}`;
    const name = /^\s*(?:export\s+)?([\w.-]+)\s*=/.exec(line)?.[1];
    if (!name) throw new Error(`${place} must be NAME=value, or a comment that begins with "#".`);
    const slip = slipIn(line, name);
    return slip ? `${place} ${slip}.` : [];
  });
  return { path, variables: parse(text), warnings };
}
