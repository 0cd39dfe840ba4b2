import { CfnParameter, NestedStack, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { AttributeType, Table, TableV2 } from 'aws-cdk-lib/aws-dynamodb';
import { Key } from 'aws-cdk-lib/aws-kms';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { expect, it } from 'vitest';
import { Passline } from '../../infra/passline.js';
import { LANGUAGES } from '../../lib/text/languages.js';
import {
  domainIn,
  KEY_ARN,
  keyIn,
  newStack,
  synthesised,
  tableIn,
  withProps,
  zoneIn,
} from '../support/construct.js';
import { spelledOut } from '../support/synthesis.js';

it('needs no props, is private, and exposes what it made', () => {
  const stack = newStack();
  const dice = new Passline(stack, 'Dice');
  const { resources, template } = synthesised(stack);
  const idOf = (type) => resources(type)[0].id;
  const exposed = [dice.url, dice.api.apiId, dice.table.tableName, dice.apiKey.secretArn];
  expect(stack.resolve(exposed).map(spelledOut)).toEqual([
    `${idOf('ApiGatewayV2::Api')}.ApiEndpoint`,
    idOf('ApiGatewayV2::Api'),
    idOf('DynamoDB::Table'),
    idOf('SecretsManager::Secret'),
  ]);
  for (const { Environment } of resources('Lambda::Function')) {
    expect(Environment.Variables).toMatchObject({ ACCESS: 'private', STAGE: dice.stage });
    expect(Environment.Variables).not.toHaveProperty('PUBLIC_URL');
  }
  expect(template.Outputs).toBeUndefined();
  expect(JSON.stringify(template)).not.toContain('kms:');
});

it('shares no name, metric or alarm with another, in its stack or in the next', () => {
  const first = newStack();
  const second = new Stack(first.node.root, 'Other');
  for (const stack of [first, second]) for (const id of ['Dice', 'Di-ce']) new Passline(stack, id);

  const names = [first, second].flatMap((stack) => {
    const { resources } = synthesised(stack);
    // A reference means something only within its own stack.
    const whole = (value) =>
      JSON.stringify(value).replaceAll('"Ref":', `"${stack.stackName}.Ref":`);
    const stages = resources('Lambda::Function').map((one) => one.Environment.Variables.STAGE);
    return [
      ...[...new Set(stages)].map((stage) => `stage ${stage}`),
      ...resources('ApiGatewayV2::Api').map(({ Name }) => Name),
      ...resources('Logs::LogGroup').flatMap(({ LogGroupName }) => LogGroupName ?? []),
      ...resources('SecretsManager::Secret').flatMap(({ Name }) => (Name ? whole(Name) : [])),
      ...resources('Logs::MetricFilter').map((one) => one.MetricTransformations[0].MetricName),
      ...resources('CloudWatch::Alarm').map(({ MetricName, Dimensions, Metrics }) =>
        whole({ MetricName, Dimensions, Metrics }),
      ),
    ];
  });
  // Each has a stage, an API, an access log, three named secrets, two filters and five alarms.
  expect([names.length, new Set(names).size]).toEqual([4 * 13, 4 * 13]);
});

it('makes a usable name from any path, in a nested stack too', () => {
  const nested = new NestedStack(newStack(), 'Games & more');
  const { stage } = new Passline(nested, `Würfel ${'x'.repeat(300)}`);
  // A function checks its stage by the same rule as the prop.
  expect(new Passline(newStack(), 'Dice', { stage }).stage).toMatch(/^Bot-/);
});

it('refuses a stage that another in the stack has', () => {
  const stack = newStack();
  new Passline(stack, 'One', { stage: 'prod' });
  expect(() => new Passline(stack, 'Two', { stage: 'prod' })).toThrow(
    `Passline at Bot/Two: stage "prod" is Bot/One's too.`,
  );
});

it.each([
  [1, 2],
  [625, 1250],
  [626, 1250],
  [9999, 1250],
])('gives a rateLimit of %i a burst of %i', (rateLimit, burst) => {
  const [stage] = withProps(() => ({ rateLimit })).resources('ApiGatewayV2::Stage');
  expect(stage.DefaultRouteSettings).toEqual({
    ThrottlingRateLimit: rateLimit,
    ThrottlingBurstLimit: burst,
  });
});

it.each([
  [RetentionDays.ONE_WEEK, 7],
  [RetentionDays.INFINITE, undefined],
])('applies a logRetention of %i to all four logs', (logRetention, days) => {
  const logs = withProps(() => ({ logRetention })).resources('Logs::LogGroup');
  expect(logs.map(({ RetentionInDays }) => RetentionInDays)).toEqual(Array(4).fill(days));
});

function expectEachFunctionMayUseKey({ resources }) {
  const grants = resources('IAM::Policy').map(({ PolicyDocument }) =>
    PolicyDocument.Statement.filter(({ Action }) => Action.includes('kms:Decrypt')),
  );
  expect(grants).toMatchObject(Array(3).fill([{ Effect: 'Allow', Resource: KEY_ARN }]));
  expect(JSON.stringify(grants)).not.toContain('*');
}

it('encrypts its table with a given key, which the functions may use', () => {
  const stack = withProps((scope) => ({ encryptionKey: keyIn(scope) }));
  expect(stack.resources('DynamoDB::Table')).toMatchObject([
    { SSESpecification: { SSEEnabled: true, SSEType: 'KMS', KMSMasterKeyId: KEY_ARN } },
  ]);
  expectEachFunctionMayUseKey(stack);
});

it('lets the functions use the key of a given table, and makes no table', () => {
  const stack = withProps((scope) => ({
    table: Table.fromTableAttributes(scope, 'Kept', {
      tableName: 'kept',
      encryptionKey: keyIn(scope),
    }),
  }));
  expect(stack.resources('DynamoDB::Table')).toEqual([]);
  expect(stack.dice.table.tableName).toBe('kept');
  expectEachFunctionMayUseKey(stack);
});

it('takes a table and its key from another stack', () => {
  const stack = newStack();
  const data = new Stack(stack.node.root, 'Data');
  const partitionKey = { name: 'pk', type: AttributeType.STRING };
  const encryptionKey = new Key(data, 'Key');
  const tables = [
    new Table(data, 'Table', { partitionKey, encryptionKey }),
    new TableV2(data, 'TableV2', { partitionKey }),
  ];
  for (const table of tables) new Passline(stack, table.node.id, { table });
  const policies = synthesised(stack).resources('IAM::Policy');
  const withKey = policies.map((policy) => JSON.stringify(policy).includes('kms:Decrypt'));
  expect(withKey).toEqual([true, true, true, false, false, false]);
});

it('maps a domain to its stage, and makes a record only in a given zone', () => {
  const bare = withProps((stack) => ({ domain: domainIn(stack) }));
  expect(bare.dice.url).toBe('https://dice.example.com');
  expect(bare.resources('Route53::RecordSet')).toEqual([]);

  const { resources } = withProps((stack) => ({
    domain: { ...domainIn(stack), hostedZone: zoneIn(stack) },
  }));
  const [domain] = resources('ApiGatewayV2::DomainName');
  expect(domain.DomainName).toBe('dice.example.com');
  expect(resources('ApiGatewayV2::ApiMapping')).toMatchObject([
    {
      ApiId: { Ref: resources('ApiGatewayV2::Api')[0].id },
      DomainName: { Ref: domain.id },
      Stage: '$default',
      DependsOn: expect.arrayContaining([resources('ApiGatewayV2::Stage')[0].id]),
    },
  ]);
  expect(resources('Route53::RecordSet')).toMatchObject([
    {
      Name: 'dice.example.com.',
      Type: 'A',
      HostedZoneId: 'Z1',
      AliasTarget: { DNSName: { 'Fn::GetAtt': [domain.id, 'RegionalDomainName'] } },
    },
  ]);
});

it('takes an e-mail address, a domain and a certificate that only the deploy will know', () => {
  const { resources } = withProps((stack) => ({
    alarmEmail: new CfnParameter(stack, 'Email').valueAsString,
    domain: {
      name: new CfnParameter(stack, 'Host').valueAsString,
      certificate: new Certificate(stack, 'Certificate', { domainName: '*.example.com' }),
      hostedZone: zoneIn(stack),
    },
  }));
  expect(resources('SNS::Subscription')[0].Endpoint).toEqual({ Ref: 'Email' });
  expect(spelledOut(resources('Route53::RecordSet')[0].Name)).toBe('Host.');
  const [{ Environment }] = resources('Lambda::Function');
  expect(spelledOut(Environment.Variables.PUBLIC_URL)).toBe('https://Host');
});

it.each([
  ['access must be "private" or "public", not "Public".', () => ({ access: 'Public' })],
  ['acess is not one of access, rateLimit,', () => ({ acess: 'public' })],
  ...[0, -1, 1.5, 10_000, Number.NaN, '50', null].map((rateLimit) => [
    'rateLimit must be a whole number from 1 to 9999',
    () => ({ rateLimit }),
  ]),
  [`chatLanguage must be one of ${LANGUAGES.join(', ')}`, () => ({ chatLanguage: 'xx' })],
  ...[0, -1, 1.5, 1e21, Number.POSITIVE_INFINITY, '90', null].map((keepDays) => [
    'keepDays must be a whole number of days, from 1',
    () => ({ keepDays }),
  ]),
  ['alarmEmail must be an e-mail address, not "".', () => ({ alarmEmail: '' })],
  ['table must be an ITable, not "kept".', () => ({ table: 'kept' })],
  ['encryptionKey must be an IKey', () => ({ encryptionKey: KEY_ARN })],
  [
    'encryptionKey is for a new table.',
    (stack) => ({ table: tableIn(stack), encryptionKey: keyIn(stack) }),
  ],
  ['logRetention must be one of RetentionDays, not 2.', () => ({ logRetention: 2 })],
  ['stage must be up to 64', () => ({ stage: 'my stage' })],
  ['domain must be { name, certificate }', () => ({ domain: 'dice.example.com' })],
  ['domain.certificate must be an ICertificate', () => ({ domain: { name: 'dice.example.com' } })],
  ...['', 'dice', 'https://dice.example.com', 'dice.example.com..', '*.example.com'].map((name) => [
    'domain.name must be a host name',
    (stack) => ({ domain: domainIn(stack, name) }),
  ]),
  [
    'domain.name must be within domain.hostedZone, example.com.',
    (stack) => ({ domain: { ...domainIn(stack, 'notexample.com'), hostedZone: zoneIn(stack) } }),
  ],
])('refuses bad props: %s', (error, propsIn) => {
  expect(() => withProps(propsIn)).toThrow(`Passline at Bot/Dice: ${error}`);
});

it('refuses a certificate from another region', () => {
  const stack = newStack({ env: { region: 'eu-west-1' } });
  expect(() => new Passline(stack, 'Dice', { domain: domainIn(stack) })).toThrow(
    "domain.certificate must be in the stack's region, eu-west-1, not us-east-1.",
  );
});

it('takes props that are getters', () => {
  class Config {
    get keepDays() {
      return 30;
    }
  }
  expect(withProps(() => new Config()).variablesOf('diceexpiry').KEEP_DAYS).toBe('30');
});
