import { createClient } from '../../lib/index.js';
import { scratchRoom, target } from './target.js';

/** Exits, because a thrown error would bury the sentence in a stack trace. */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

export async function setup() {
  if (!target.url || !target.apiKey)
    stop('Set PASSLINE_URL and PASSLINE_API_KEY to the address and the API key of the service.');
  try {
    // This call needs the API key itself, and changes nothing in a room that does not exist.
    await createClient(target).revokeKeys(scratchRoom('unused'));
  } catch ({ status, message }) {
    stop(
      status === 401 || status === 403
        ? 'The service does not accept PASSLINE_API_KEY as its API key.'
        : `The check cannot start with this PASSLINE_URL and PASSLINE_API_KEY: ${message}`,
    );
  }
}
