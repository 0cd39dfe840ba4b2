/** The most games in one import request. This many always fit in the 1 MiB limit on its body. */
export const IMPORT_GAMES = 100;

export const MOST_ROWS = 100;

export const MOST_FOUND = 20;

/** How long a stored game may take to show in the table's indexes, and so in every list. */
export const INDEX_LAG_MS = 1000;

/** Retries after a 429 or `stats_pending`, for the page and the command line: about two minutes. */
export const PATIENCE = 30;

export const DEFAULT_HISTORY = 5;
export const MAX_HISTORY = 20;
