import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { endpointOf } from '../../../functions/shared/aws/endpoint.js';
import { Deadline } from '../../../functions/shared/deadline.js';
import { cachedSecrets } from '../../../functions/shared/runtime/secrets.js';
import { stopClock } from '../../support/clock.js';
import { standIn } from '../../support/http.js';
import { connectTo } from '../../support/store.js';

describe('the cache', () => {
  let clock;
  let manager;
  let readAt;

  beforeEach(() => {
    vi.stubEnv('SLACK_SECRET_ARN', 'arn:slack');
    clock = stopClock('1970-01-01');
    manager = vi.fn();
    const secret = cachedSecrets(manager);
    readAt = (now) => {
      clock.now = now;
      return secret('slack', new Deadline(60_000));
    };
  });

  it('keeps a secret, or its absence, for one minute', async () => {
    manager
      .mockResolvedValueOnce(undefined)
      .mockResolvedValueOnce('first')
      .mockResolvedValueOnce(undefined);
    const seen = [];
    for (const now of [0, 59_999, 60_000, 119_999, 120_000]) seen.push(await readAt(now));
    expect(seen).toEqual([undefined, undefined, 'first', 'first', undefined]);
    expect(manager).toHaveBeenCalledTimes(3);
  });

  it('gives up on a read that hangs, and tries again', async () => {
    manager.mockReturnValueOnce(new Promise(() => {})).mockResolvedValue('value');
    expect(await readAt(0)).toBe('value');
    expect(manager.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true, false]);
  });

  it('serves the last value for five minutes more while it cannot refresh, and then refuses', async () => {
    manager.mockResolvedValueOnce('old').mockRejectedValue(new Error('down'));
    for (const now of [0, 60_000, 60_001, 359_999]) expect(await readAt(now)).toBe('old');
    expect(manager).toHaveBeenCalledTimes(3);
    await expect(readAt(360_000)).rejects.toMatchObject({ code: 'secret_unavailable' });
    manager.mockResolvedValue('new');
    expect(await readAt(360_000)).toBe('new');
  });
});

describe('the read', () => {
  async function reading(answer) {
    const manager = await standIn(() => answer);
    vi.stubEnv('AWS_ENDPOINT_URL_SECRETS_MANAGER', manager.url);
    const connection = connectTo(manager.url, 60_000);
    return {
      ...manager,
      value: connection.readSecret('arn:é', new AbortController().signal),
    };
  }

  it("sends what the SDK's own client sends, signed as that would sign it", async () => {
    const { value, requests } = await reading({ body: { SecretString: 'key\n' } });
    expect(await value).toBe('key');
    const official = new SecretsManagerClient();
    await official.send(new GetSecretValueCommand({ SecretId: 'arn:é' }));
    const [ours, theirs] = requests.map(({ method, url, text, headers }) => [
      method,
      url,
      text,
      headers.host,
      headers['content-type'],
      headers['x-amz-target'],
    ]);
    expect(ours).toEqual(theirs);

    const [{ headers, text: body }] = requests;
    const names = /SignedHeaders=([^,]+)/.exec(headers.authorization)[1].split(';');
    const request = {
      method: 'POST',
      path: '/',
      body,
      headers: Object.fromEntries(names.map((name) => [name, headers[name]])),
    };
    const signingDate = new Date(
      headers['x-amz-date'].replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'),
    );
    const signed = await (await official.config.signer()).sign(request, { signingDate });
    expect(headers.authorization).toBe(signed.headers.authorization);
  });

  it.each([
    { body: { SecretString: ' ' } },
    { status: 400, body: { __type: 'com.amazonaws#ResourceNotFoundException' } },
  ])('takes %o for a secret that is not set', async (answer) => {
    expect(await (await reading(answer)).value).toBeUndefined();
  });

  it.each([
    ['AccessDeniedException', { status: 400, body: { __type: 'AccessDeniedException' } }],
    ['HTTP 200', { body: '{"SecretString":"cut-sh' }],
  ])('fails with %s, and quotes nothing', async (name, answer) => {
    await expect((await reading(answer)).value).rejects.toMatchObject({
      name,
      message: 'Secrets Manager gave no secret',
    });
  });
});

it.each([
  ['eu-west-1', undefined],
  ['us-gov-west-1', 'amazonaws.com'],
  ['cn-north-1', 'amazonaws.com.cn'],
])("names the hosts in %s as the SDK's rules do", (Region, suffix) => {
  vi.stubEnv('AWS_ENDPOINT_URL', undefined);
  vi.stubEnv('AWS_REGION', Region);
  vi.stubEnv('URL_SUFFIX', suffix);
  for (const [service, Client] of [
    ['DYNAMODB', DynamoDBClient],
    ['SECRETS_MANAGER', SecretsManagerClient],
  ]) {
    const { url } = new Client().config.endpointProvider({
      Region,
      UseFIPS: false,
      UseDualStack: false,
    });
    expect(endpointOf(service).href).toBe(url.href);
  }
});
