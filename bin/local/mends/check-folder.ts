import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkTable, readManifest, readRecords } from './leveldb-format.js';

const fileName = (number: number, ending: string): string => `${number}`.padStart(6, '0') + ending;

function manifestNamedIn(current: Buffer): string {
  if (!/^MANIFEST-\d+\n$/.test(`${current}`)) throw new Error('No manifest is named');
  return `${current}`.trimEnd();
}

/**
 * Throws if LevelDB's folder is damaged, and changes nothing. Opening is no such check: LevelDB
 * skips what it cannot read, and then deletes the files that it no longer knows of.
 */
export function checkFolder(folder: string): void {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  function refuse(damage: string): never {
    // If the list of files changed during the check, another process is using the folder.
    const isInUse = `${readdirSync(folder)}` !== `${names}`;
    throw Object.assign(new Error(damage), { code: `LEVEL_${isInUse ? 'LOCKED' : 'CORRUPTION'}` });
  }
  function read<Content>(name: string, parse: (file: Buffer) => Content): Content {
    try {
      return parse(readFileSync(join(folder, name)));
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (syscall && code !== 'ENOENT') throw error;
      refuse(`${name} is ${syscall ? 'missing' : 'corrupt'}`);
    }
  }

  // Skip a new folder. LevelDB writes MANIFEST-000001, then CURRENT, and only then any data.
  if (!names.some((name) => /^(CURRENT|MANIFEST-(?!000001)\d+|\d+\.(log|ldb))$/.test(name))) return;
  const { log, tables } = read(read('CURRENT', manifestNamedIn), readManifest);
  for (const table of tables) read(fileName(table, '.ldb'), checkTable);
  const laterLogs = names.filter((name) => name.endsWith('.log') && parseInt(name, 10) > log);
  for (const name of log ? [fileName(log, '.log'), ...laterLogs] : laterLogs)
    read(name, readRecords);
}
