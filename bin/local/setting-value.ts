// The one reading of a setting's value. No escape is understood, and nothing is expanded.
import { HOME } from '../files.js';

/** A value in single quotes, double quotes or none, and then perhaps a comment. */
const VALUE = /^(?:'(.*?)'|"(.*?)"|(.*?))(?:\s+#.*)?$/s;

/** Stray quotes, a command, a variable or an escaped space: what only a shell would make sense of. */
const FOR_A_SHELL = /^[#'`“‘]|`.*`|(^|\/)(["$]|'.*')|\$([({]|[A-Z_]{3})|%[A-Za-z_]{4,}%|\\ /;

/** Undefined if the value is not what it seems. One in single quotes is taken as it stands. */
export function settingValue(typed: string): string | undefined {
  const [, literal, quoted, value = quoted ?? ''] = VALUE.exec(typed) ?? [];
  return literal ?? (FOR_A_SHELL.test(value.replace(HOME, '')) ? undefined : value);
}
