// One call to Secrets Manager, signed and sent by the store's client. A second client would have
// to be loaded and set up at every cold start.
import type { Connection } from '../../lib/store/connection.js';
import { endpointOf } from './aws-endpoint.js';

/** Text that is no JSON is dropped, since an error about it would quote it. */
function answerIn(body: Buffer): { SecretString?: string; __type?: string } | undefined {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** Undefined for a secret that is empty or was never given a value. */
export async function getSecretValue(
  { client, sockets }: Connection,
  arn: string,
  abortSignal: AbortSignal,
): Promise<string | undefined> {
  const { protocol, host, hostname, port, pathname: path } = endpointOf('SECRETS_MANAGER');
  const body = JSON.stringify({ SecretId: arn });
  const headers = {
    host,
    'content-type': 'application/x-amz-json-1.1',
    'content-length': String(Buffer.byteLength(body)),
    'x-amz-target': 'secretsmanager.GetSecretValue',
  };
  const request = {
    method: 'POST',
    protocol,
    hostname,
    port: Number(port) || undefined,
    path,
    headers,
    body,
  };
  const signer = await client.config.signer();
  const signed = await signer.sign(request, { signingService: 'secretsmanager' });
  const { response } = await sockets.handle(signed, { abortSignal });

  const answer = answerIn(response.body);
  if (response.statusCode === 200 && answer) return answer.SecretString?.trim() || undefined;
  const name = answer?.__type?.split('#').at(-1) ?? `HTTP ${response.statusCode}`;
  if (name === 'ResourceNotFoundException') return undefined;
  throw Object.assign(new Error('Secrets Manager gave no secret'), { name });
}
