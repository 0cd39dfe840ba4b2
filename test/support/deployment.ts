import { expect, onTestFinished } from 'vitest';
import { ensureTable } from '../../bin/local/embedded-store.js';
import { startGateway } from '../../bin/local/gateway.js';
import { startFaultyProxy } from './faulty-proxy.js';
import { requester, standIn } from './http.js';
import { start } from './processes.js';
import { startServedStore } from './store-server.js';
import { secretAt, spelledOut } from './synthesis.js';

const AMZ_JSON = { 'content-type': 'application/x-amz-json-1.1' };

/** `secrets` is by the start of a secret's logical id; "down" stands for an outage. */
function secretsManager(secrets) {
  return standIn(({ body }) => {
    const SecretString = secretAt(secrets, body.SecretId);
    const __type = SecretString === 'down' ? 'AccessDeniedException' : 'ResourceNotFoundException';
    return SecretString && SecretString !== 'down'
      ? { headers: AMZ_JSON, body: { SecretString } }
      : { status: 400, headers: AMZ_JSON, body: { __type } };
  });
}

function startFunction(stack, name, endpoints) {
  const { Handler } = stack.lambda(name);
  const { child, output, ended } = start(
    process.execPath,
    ['test/support/lambda-host.mjs', stack.bundleOf(name), Handler],
    {
      env: { ...stack.variablesOf(name), ...endpoints },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
  const waiting = [];
  child.on('message', ({ id, answer }) => waiting[id](answer));
  const invoke = (event) =>
    new Promise((resolve, reject) => {
      child.send({ id: waiting.push(resolve) - 1, event });
      ended.then(({ stderr }) => reject(new Error(stderr)));
    });
  return { invoke, output };
}

/** A synthesised stack, run on loopback: its bundles, their environments, and its table. */
export async function deploy(stack, secrets) {
  const store = await startServedStore();
  const [{ id, KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode }] =
    stack.resources('DynamoDB::Table');
  await ensureTable(
    { ...store.connection, tableName: id },
    { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode },
  );

  const manager = await secretsManager(secrets);
  const functions = {};
  for (const name of ['api', 'chat', 'mcp', 'expiry'].filter(stack.lambda)) {
    const proxy = await startFaultyProxy(store.endpoint);
    const endpoints = {
      AWS_ENDPOINT_URL_DYNAMODB: proxy.url,
      AWS_ENDPOINT_URL_SECRETS_MANAGER: manager.url,
    };
    functions[name] = { ...startFunction(stack, name, endpoints), proxy };
  }
  const gateway = await startGateway({
    api: functions.api.invoke,
    chat: functions.chat.invoke,
    mcp: functions.mcp.invoke,
  });
  onTestFinished(() => gateway.close().then(store.close));
  return {
    ...requester(gateway.url),
    url: gateway.url,
    functions,
    manager,
    connection: { ...store.connection, tableName: id },
  };
}

/** The DynamoDB calls that a function made are exactly those that its role allows. */
export function expectLeastPrivilege(stack, { functions }, name) {
  const made = functions[name].proxy.requests.map(({ headers, body }) => {
    // IAM asks for each write of a transaction by itself.
    if (body.TransactItems) return `dynamodb:PutItem ${body.TransactItems[0].Put.TableName}.Arn`;
    const index = body.IndexName ? `/index/${body.IndexName}` : '';
    return `dynamodb:${headers['x-amz-target'].split('.')[1]} ${body.TableName ?? Object.keys(body.RequestItems)[0]}.Arn${index}`;
  });
  const role = stack.lambda(name).Role['Fn::GetAtt'][0];
  const { PolicyDocument } = stack
    .resources('IAM::Policy')
    .find(({ Roles }) => Roles[0].Ref === role);
  const allowed = PolicyDocument.Statement.flatMap(({ Action, Resource }) =>
    [Action]
      .flat()
      .flatMap((action) => [Resource].flat().map((on) => `${action} ${spelledOut(on)}`)),
  );
  const secrets = Object.entries(stack.lambda(name).Environment.Variables)
    .filter(([variable]) => variable.endsWith('_SECRET_ARN'))
    .map(([, arn]) => `secretsmanager:GetSecretValue ${spelledOut(arn)}`);
  expect(new Set([...made, ...secrets])).toEqual(
    new Set(allowed.filter((line) => !line.startsWith('logs:'))),
  );
}
