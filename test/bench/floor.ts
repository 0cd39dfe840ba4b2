// The least that could store a game: the same put, unsigned, with no SDK.
import { once } from 'node:events';
import { request } from 'node:https';
import { playFor, putOf } from './rival-game.js';

const headers = {
  'content-type': 'application/x-amz-json-1.0',
  'x-amz-target': 'DynamoDB_20120810.PutItem',
  'x-amz-date': '20260101T000000Z',
  authorization: 'AWS4-HMAC-SHA256 Credential=dummy, SignedHeaders=host, Signature=dummy',
};

export async function handler(event) {
  const { game, fields } = playFor(event);
  const sent = request(process.env.AWS_ENDPOINT_URL_DYNAMODB, { method: 'POST', headers });
  sent.end(JSON.stringify(putOf(fields)));
  const [response] = await once(sent, 'response');
  await once(response.resume(), 'end');
  return { statusCode: response.statusCode === 200 ? 201 : 503, body: JSON.stringify(game) };
}
