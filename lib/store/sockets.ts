// The SDK's own request handler cannot open a connection ahead of its first request, and does not
// time an answer's body. Its many options also cost every call CPU, and nothing here uses them.
import http from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { connect, createSecureContext } from 'node:tls';
import { OutOfTime } from './deadline.js';

export interface SignedRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number | undefined;
  path: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

interface Answer {
  response: { statusCode: number; headers: http.IncomingHttpHeaders; body: Buffer };
}

const POOL = { keepAlive: true, maxSockets: 50, noDelay: true };

/** Takes a connection that was opened ahead, if one is there, before it dials another. */
class TlsAgent extends https.Agent {
  private readonly spares = new Map<string, Socket>();

  openAhead({ hostname: host, port }: URL): void {
    const target = { host, port: Number(port || 443) };
    const name = `${host}:${target.port}`;
    const socket = connect({
      ...target,
      secureContext: this.options.secureContext,
      servername: isIP(host) ? '' : host,
    });
    // A failure here only means that the first request dials for itself.
    socket.on('error', () => {}).once('close', () => this.spares.delete(name));
    this.spares.set(name, socket.setNoDelay().unref());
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

/** Sends an SDK client's requests, over connections that are kept open. */
export class Sockets {
  readonly tls = new TlsAgent({ ...POOL, secureContext: createSecureContext() });
  private readonly plain = new http.Agent(POOL);
  /** How long to wait on a socket that may be dead, before the SDK tries another. */
  private readonly attemptMs: number;

  constructor(attemptMs: number) {
    this.attemptMs = attemptMs;
  }

  handle(
    request: SignedRequest,
    { abortSignal }: { abortSignal?: AbortSignal | undefined },
  ): Promise<Answer> {
    const { method, protocol, hostname, port, path, headers, body } = request;
    const agent = protocol === 'https:' ? this.tls : this.plain;
    return new Promise((resolve, reject) => {
      abortSignal?.throwIfAborted();
      const sent = http.request({ method, protocol, hostname, port, path, headers, agent });
      const stop = (error: Error): void => {
        reject(error);
        sent.destroy();
      };
      const abort = (): void => stop(abortSignal?.reason);
      const timer = setTimeout(() => stop(new OutOfTime(false)), this.attemptMs);
      abortSignal?.addEventListener('abort', abort);
      sent.on('error', reject).on('close', () => {
        clearTimeout(timer);
        abortSignal?.removeEventListener('abort', abort);
      });
      sent.on('response', (answer) => {
        const chunks: Buffer[] = [];
        answer
          .on('data', (chunk) => chunks.push(chunk))
          .on('error', reject)
          .on('end', () => {
            const { statusCode = 0 } = answer;
            resolve({
              response: { statusCode, headers: answer.headers, body: Buffer.concat(chunks) },
            });
          });
      });
      sent.end(body);
    });
  }

  destroy(): void {
    this.tls.destroy();
    this.plain.destroy();
  }
}
