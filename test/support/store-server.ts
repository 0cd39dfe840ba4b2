// The embedded store has no port. This gives it one, for tests of the wire and of other processes.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { startEmbeddedStore } from '../../bin/local/embedded-store.js';
import { listen } from '../../bin/local/listen.js';

export const answerFrom =
  ({ transport }) =>
  async (request, response) => {
    try {
      const sent = { headers: request.headers, body: await buffer(request) };
      const { statusCode, body } = await transport.send(sent);
      response.writeHead(statusCode, { 'content-type': 'application/x-amz-json-1.0' }).end(body);
    } catch {
      response.destroy();
    }
  };

export async function startServedStore(folder?) {
  const store = await startEmbeddedStore(folder);
  const server = createServer(answerFrom(store));
  const endpoint = `http://127.0.0.1:${await listen(server)}`;
  const close = () => {
    server.close().closeAllConnections();
    return store.close();
  };
  return { ...store, endpoint, close };
}
