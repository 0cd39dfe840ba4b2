const DAMAGE_CODES = ['LEVEL_CORRUPTION', 'LEVEL_DECODE_ERROR'];

/** Level wraps the reason for a failed opening in an error of its own. */
function reasonFor(error: NodeJS.ErrnoException): NodeJS.ErrnoException {
  return error.code === 'LEVEL_DATABASE_NOT_OPEN' ? ((error.cause as Error) ?? error) : error;
}

export const isDamage = (error: Error): boolean =>
  DAMAGE_CODES.includes(`${reasonFor(error).code}`);

export function explainFault(folder: string | undefined, error: Error): string {
  const { code, message } = reasonFor(error);
  if (code === 'LEVEL_LOCKED')
    return `The data folder ${folder} is in use by another Passline. Stop that one, or set DATA_DIR.`;
  return isDamage(error)
    ? `The data folder ${folder} is damaged (${message}). Move it aside, start again and import a backup.`
    : `The data folder ${folder} cannot be written (${message}). Free some space, check its permissions, or set DATA_DIR to another.`;
}
