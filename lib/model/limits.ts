/** The most games in one import request. So many always fit its 1 MiB. */
export const IMPORT_GAMES = 100;
