// The plain way to write this function: default clients, one read of the key, one put.
import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { playFor, putOf } from './rival-game.js';

const store = new DynamoDBClient();
const secrets = new SecretsManagerClient();
let key;

export async function handler(event) {
  const SecretId = process.env.API_KEY_SECRET_ARN;
  key ??= (await secrets.send(new GetSecretValueCommand({ SecretId }))).SecretString;
  if (event.headers.authorization !== `Bearer ${key}`) return { statusCode: 401 };
  const { game, fields } = playFor(event);
  await store.send(new PutItemCommand(putOf(fields)));
  return { statusCode: 201, body: JSON.stringify(game) };
}
