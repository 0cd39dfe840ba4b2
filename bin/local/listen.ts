import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Resolves to the port, which matters when 0 asked for a free one. */
export async function listen(server: Server, port = 0, host = '127.0.0.1'): Promise<number> {
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}
