// One call to Secrets Manager, signed by the store's client. A second client would have to be
// loaded and set up at every cold start.
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { jsonObjectIn } from '../../../lib/model/json.js';
import { endpointOf } from './endpoint.js';
import type { Transport } from './sockets.js';

export async function getSecretValue(
  client: DynamoDBClient,
  transport: Transport,
  arn: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { protocol, host, hostname, port, pathname: path } = endpointOf('SECRETS_MANAGER');
  const body = JSON.stringify({ SecretId: arn });
  const headers = {
    host,
    'content-type': 'application/x-amz-json-1.1',
    'content-length': String(Buffer.byteLength(body)),
    'x-amz-target': 'secretsmanager.GetSecretValue',
  };
  const address = { protocol, hostname, port: Number(port) || undefined, path };
  const request = { ...address, method: 'POST', headers, body };
  const signer = await client.config.signer();
  const signed = await signer.sign(request, { signingService: 'secretsmanager' });
  const response = await transport.send(signed, signal);

  const answer = jsonObjectIn<{ SecretString?: string; __type?: string }>(String(response.body));
  if (response.statusCode === 200 && answer) return answer.SecretString?.trim() || undefined;
  const name = answer?.__type?.split('#').at(-1) ?? `HTTP ${response.statusCode}`;
  if (name === 'ResourceNotFoundException') return undefined;
  throw Object.assign(new Error('Secrets Manager gave no secret'), { name });
}
