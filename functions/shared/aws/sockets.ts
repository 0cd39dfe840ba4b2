// The SDK's own request handler cannot open a connection ahead of its first request, does not
// time an answer's body, and keeps connections that died while the function was frozen.
import http from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { connect } from 'node:tls';
import { OutOfTime } from '../deadline.js';

export interface SignedRequest extends http.RequestOptions {
  headers: Record<string, string>;
  body?: string | Uint8Array;
}
type Answer = Pick<http.IncomingMessage, 'statusCode' | 'headers'> & { body: Buffer };

/** What carries the SDK's requests: sockets or, in the local service, a plain call. */
export interface Transport {
  send(request: SignedRequest, signal?: AbortSignal): Promise<Answer>;
  destroy?(): void;
}

const POOL = { keepAlive: true, maxSockets: 50, noDelay: true };

/** A connection that is idle for a minute can die unnoticed, so idle ones are closed this often. */
const TRUST_MS = 45_000;

class TlsAgent extends https.Agent {
  readonly spares = new Map<string, Socket>();

  openAhead({ hostname: host, port }: URL): void {
    const target = { host, port: Number(port || 443), servername: isIP(host) ? '' : host };
    // A failure here only means that the first request dials for itself.
    const socket = connect(target).on('error', () => {});
    this.spares.set(`${host}:${target.port}`, socket.setNoDelay().unref());
  }

  override createConnection(
    ...args: Parameters<https.Agent['createConnection']>
  ): ReturnType<https.Agent['createConnection']> {
    const name = `${args[0].host}:${args[0].port}`;
    const spare = this.spares.get(name);
    this.spares.delete(name);
    return spare?.writable ? spare.ref() : super.createConnection(...args);
  }
}

export class Sockets implements Transport {
  private readonly tls = new TlsAgent(POOL);
  private readonly plain = new http.Agent(POOL);
  /** How long to wait on a connection that may be dead, before the SDK tries another. */
  private readonly attemptMs: number;
  /** When to close idle connections next. A timer would not run while the function is frozen. */
  private trustedUntil = Date.now() + TRUST_MS;

  /** The handshake with `store` starts now, and so runs beside the first read of a secret. */
  constructor(attemptMs: number, store: URL) {
    this.attemptMs = attemptMs;
    if (store.protocol === 'https:') this.tls.openAhead(store);
  }

  send(request: SignedRequest, signal?: AbortSignal): Promise<Answer> {
    if (Date.now() > this.trustedUntil) this.closeIdle();
    const { method, protocol, hostname, port, path, headers, body } = request;
    const agent = protocol === 'https:' ? this.tls : this.plain;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const sent = http.request({ method, protocol, hostname, port, path, headers, agent });
      const fail = (error: Error): void => {
        // What killed this connection may have killed the idle ones too.
        this.closeIdle();
        sent.destroy();
        reject(error);
      };
      const abort = (): void => fail(signal?.reason);
      const timer = setTimeout(() => fail(new OutOfTime(false)), this.attemptMs);
      signal?.addEventListener('abort', abort);
      sent.on('error', fail).on('close', () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
      });
      sent.on('response', (answer) => {
        const { statusCode, headers } = answer;
        const chunks: Buffer[] = [];
        answer.on('data', (chunk) => chunks.push(chunk)).on('error', fail);
        answer.on('end', () => resolve({ statusCode, headers, body: Buffer.concat(chunks) }));
      });
      sent.end(body);
    });
  }

  private closeIdle(): void {
    const idle = [this.tls, this.plain].flatMap((agent) => Object.values(agent.freeSockets).flat());
    for (const socket of [...idle, ...this.tls.spares.values()]) socket?.destroy();
    this.trustedUntil = Date.now() + TRUST_MS;
  }

  destroy(): void {
    this.tls.destroy();
    this.plain.destroy();
  }
}
