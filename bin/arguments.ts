import { InvalidArgumentError, Option } from 'commander';

/** The command line was typed wrong: exit code 2. */
export class UsageError extends Error {}

/** An option with a value. It refuses `--room --yes`, and `--room a --room b`. */
export function valueOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier?: string) => {
    // An unset variable must not make `export --room "$ROOM"` export the lobby.
    if (value === '') throw new InvalidArgumentError('It is empty.');
    if (/^-./.test(value) && process.argv.includes(value)) {
      throw new InvalidArgumentError('That is another option. Join such a value on with "=".');
    }
    if (earlier !== undefined && earlier !== value) {
      throw new InvalidArgumentError('The option is given twice, with different values.');
    }
    return value;
  });
}

export function readCount(text: string, flag = '-n'): number {
  if (/^0*[1-9]\d{0,14}$/.test(text.trim())) return Number(text);
  throw new UsageError(`${flag} must be a whole number from 1 up, in digits alone, not "${text}".`);
}
