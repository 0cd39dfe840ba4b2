import { PasslineError, type PasslineErrorCode } from '../lib/client/passline-error.js';
import { mayPass } from '../lib/client/transport.js';
import { isRoomKey } from '../lib/model/room-key.js';

/** The page's wording for the error codes whose own messages are written for programmers. */
const WORDS: Partial<Record<PasslineErrorCode, string>> = {
  unreachable: 'The service cannot be reached.',
  timeout: 'The service did not answer in time.',
  bad_answer: 'Something other than the service answered, such as a proxy or a sign-in page.',
  gateway_error: 'The service is not working at the moment.',
  throttled: 'The service is too busy at the moment.',
  unauthorized: 'The service asked for a key.',
  invalid_request: 'Correct the filters to see this.',
  not_found: 'There is no game with this id, or it is in a room that needs another key or link.',
  stats_pending: 'The games are still being counted.',
  too_many_players: 'There are too many players to rank. A shorter period may have fewer.',
  commitment_unknown:
    'The service no longer knows the hash that it promised, so that game is void. This is normal only after an hour, or if the room was deleted.',
  commitment_used:
    'The service says that the hash that it promised was used for another game. This is normal only if the player was forgotten, or the room deleted, since the game was sent.',
};

export function explain(error: unknown): string {
  if (!(error instanceof PasslineError)) return 'The answer could not be read.';
  return WORDS[error.code] ?? error.message;
}

export function isWorthRetrying(error: unknown): boolean {
  return !(error instanceof PasslineError) || mayPass(error) || error.code === 'bad_answer';
}

export function isRefusal(error: unknown): error is PasslineError {
  return error instanceof PasslineError && error.code === 'unauthorized';
}

export function notAccepted(key: string, { message }: PasslineError): string {
  return `That key was not accepted.${isRoomKey(key) ? ` ${message}` : ''}`;
}
