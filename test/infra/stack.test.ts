import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { readOptions } from '../../infra/options.js';
import { EVERY_OPTION, runApp, spelledOut } from '../support/synthesis.js';

const FUNCTIONS = ['api', 'chat', 'mcp'];
const withoutHashes = (value) => spelledOut(value).replace(/[0-9A-F]{8}\b/g, '');

describe('by default', () => {
  let stack;
  beforeAll(() => {
    stack = runApp();
  });

  it('keeps an on-demand, recoverable table, under a logical id that must not change', () => {
    expect(stack.resources('DynamoDB::Table')).toMatchObject([
      {
        id: 'TableCD117FA1',
        DeletionPolicy: 'Retain',
        UpdateReplacePolicy: 'Retain',
        BillingMode: 'PAY_PER_REQUEST',
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        TimeToLiveSpecification: { AttributeName: 'expiresAt', Enabled: true },
      },
    ]);
  });

  it.each(FUNCTIONS)('runs %s privately on arm64 and Node 24, with a month of logs', (name) => {
    const lambda = stack.lambda(name);
    expect(lambda).toMatchObject({
      Runtime: 'nodejs24.x',
      Architectures: ['arm64'],
      Timeout: 15,
      Environment: { Variables: { ACCESS: 'private' } },
    });
    expect(
      stack.template.Resources[lambda.LoggingConfig.LogGroup.Ref].Properties.RetentionInDays,
    ).toBe(30);
  });

  it('gives no role a wildcard or a managed policy, and only chat the platform secrets', () => {
    for (const role of stack.resources('IAM::Role')) expect(role.ManagedPolicyArns).toBeUndefined();
    const policies = stack.resources('IAM::Policy');
    expect(JSON.stringify(policies)).not.toContain('*');
    expect(
      policies.filter((policy) => /slackSecret/.test(JSON.stringify(policy))).map(({ id }) => id),
    ).toEqual([expect.stringMatching(/^Chat/)]);
  });

  it('has a throttled, logged API with CORS', () => {
    expect(stack.resources('ApiGatewayV2::Stage')).toMatchObject([
      {
        StageName: '$default',
        AutoDeploy: true,
        DefaultRouteSettings: { ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100 },
        AccessLogSettings: { Format: expect.stringContaining('$context.requestId') },
      },
    ]);
    expect(stack.resources('ApiGatewayV2::Api')[0].CorsConfiguration).toMatchObject({
      AllowOrigins: ['*'],
      AllowMethods: ['GET', 'HEAD', 'POST', 'DELETE', 'OPTIONS'],
      AllowHeaders: expect.arrayContaining(['Authorization', 'Idempotency-Key']),
      ExposeHeaders: expect.arrayContaining([
        'Location',
        'Link',
        'Retry-After',
        'Idempotent-Replayed',
      ]),
    });
  });

  it('keeps the access log among the vended logs, and the name of the API', () => {
    const [{ AccessLogSettings }] = stack.resources('ApiGatewayV2::Stage');
    const [logGroup] = AccessLogSettings.DestinationArn['Fn::GetAtt'];
    expect(stack.template.Resources[logGroup].Properties).toEqual({
      LogGroupName: '/aws/vendedlogs/passline/prod/access',
      RetentionInDays: 30,
    });
    expect(stack.resources('ApiGatewayV2::Api')[0].Name).toBe('Passline-prod');
  });

  it.each(FUNCTIONS)('deploys the bundle of %s that the build made', (name) => {
    const code = (bundle) => readFileSync(join(bundle, 'index.mjs'));
    expect(code(stack.bundleOf(name)).equals(code(`dist/bundles/${name}`))).toBe(true);
  });

  it('routes each path to its function, in payload format 2.0', () => {
    const routes = stack.resources('ApiGatewayV2::Route').map(({ RouteKey, Target }) => {
      const { Properties } = stack.template.Resources[spelledOut(Target).split('/')[1]];
      return `${RouteKey} ${withoutHashes(Properties.IntegrationUri)} ${Properties.PayloadFormatVersion}`;
    });
    expect(routes.sort()).toEqual([
      '$default ApiFunction.Arn 2.0',
      'ANY /chat ChatFunction.Arn 2.0',
      'ANY /chat/{proxy+} ChatFunction.Arn 2.0',
      'ANY /mcp McpFunction.Arn 2.0',
      'ANY /mcp/{proxy+} McpFunction.Arn 2.0',
    ]);
  });

  it("generates the key, and gives the platforms' secrets no value to be reset to", () => {
    const [key, ...platforms] = stack.resources('SecretsManager::Secret');
    expect(key.GenerateSecretString).toEqual({ ExcludePunctuation: true, PasswordLength: 40 });
    expect(platforms.map(({ Name }) => withoutHashes(Name))).toEqual(
      ['slack', 'discord', 'telegram'].map((name) => `passline/GatewayHttpApi/${name}`),
    );
    expect(JSON.stringify(platforms)).not.toContain('SecretString');
    expect(JSON.stringify(stack.template)).not.toContain('{{resolve');
  });

  it('outputs the URL, and a curl that fetches the key', () => {
    const { Url, TryIt } = stack.template.Outputs;
    expect(withoutHashes(Url.Value)).toBe('GatewayHttpApi.ApiEndpoint');
    expect(withoutHashes(TryIt.Value)).toBe(
      'curl -X POST -H "Authorization: Bearer $(aws secretsmanager get-secret-value --region AWS::Region --secret-id ApiKey --query SecretString --output text)" GatewayHttpApi.ApiEndpoint/games',
    );
  });

  it('has alarms on failures and on each kind of throttling', () => {
    const watched = stack.resources('CloudWatch::Alarm').flatMap((alarm) => {
      const metrics = alarm.Metrics?.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []) ?? [
        alarm,
      ];
      return metrics.map(({ Namespace, MetricName }) => `${Namespace} ${MetricName}`);
    });
    expect([...new Set(watched)]).toEqual([
      'Passline ServerErrors-prod',
      'Passline Errors',
      'Passline GatewayThrottles-prod',
      'AWS/Lambda Throttles',
      'AWS/DynamoDB ReadThrottleEvents',
      'AWS/DynamoDB WriteThrottleEvents',
    ]);
    expect(stack.resources('SNS::Topic')).toEqual([]);
  });

  it('counts no 503 as a server error, since one may only say "still counting"', () => {
    const patterns = stack
      .resources('Logs::MetricFilter')
      .map(({ FilterPattern, MetricTransformations: [{ MetricName }] }) => [
        MetricName,
        FilterPattern.match(/\d+/g),
      ]);
    expect(Object.fromEntries(patterns)).toEqual({
      'GatewayThrottles-prod': ['429'],
      'ServerErrors-prod': ['500', '502', '504'],
    });
  });

  it('watches for a throttled read or write in the table and in each index', () => {
    const { Metrics } = stack.resources('CloudWatch::Alarm').find(({ id }) => /Store/.test(id));
    const watched = Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []).map(
      ({ MetricName, Dimensions }) => [
        MetricName,
        ...Dimensions.map(({ Value }) => spelledOut(Value)),
      ],
    );
    const [{ id, GlobalSecondaryIndexes }] = stack.resources('DynamoDB::Table');
    const parts = [[id], ...GlobalSecondaryIndexes.map(({ IndexName }) => [IndexName, id])];
    expect(watched).toEqual(
      ['Read', 'Write'].flatMap((kind) => parts.map((part) => [`${kind}ThrottleEvents`, ...part])),
    );
  });
});

it('has the cdk command build first, so that it never deploys stale bundles', () => {
  expect(JSON.parse(readFileSync('cdk.json', 'utf8')).build).toBe('npm run --silent build');
});

it('takes a stage, public access, a rate, an e-mail address, an existing table and a domain', () => {
  const stack = runApp(EVERY_OPTION);
  for (const name of FUNCTIONS) {
    expect(stack.lambda(name).Environment.Variables).toMatchObject({
      ACCESS: 'public',
      STAGE: 'dev',
      TABLE_NAME: 'restored',
      PUBLIC_URL: 'https://dice.example.com',
    });
  }
  expect(stack.resources('DynamoDB::Table')).toEqual([]);
  expect(JSON.stringify(stack.resources('IAM::Policy'))).toContain('table/restored/index/byPlayer');
  expect(stack.resources('ApiGatewayV2::Stage')[0].DefaultRouteSettings.ThrottlingRateLimit).toBe(
    5,
  );
  const { Url, TryIt, DomainTarget } = stack.template.Outputs;
  expect(Url.Value).toBe('https://dice.example.com');
  expect(TryIt.Value).toBe('curl -X POST https://dice.example.com/games');
  expect(withoutHashes(DomainTarget.Value)).toBe('Domain.RegionalDomainName');
  expect(stack.resources('ApiGatewayV2::DomainName')).toMatchObject([
    { DomainNameConfigurations: [{ CertificateArn: EVERY_OPTION.certificateArn }] },
  ]);

  const [{ Endpoint, TopicArn }] = stack.resources('SNS::Subscription');
  expect(Endpoint).toBe('ops@example.com');
  for (const alarm of stack.resources('CloudWatch::Alarm'))
    expect(alarm.AlarmActions).toEqual([TopicArn]);
  expect(stack.resources('SNS::TopicPolicy')[0].PolicyDocument.Statement).toContainEqual(
    expect.objectContaining({
      Effect: 'Allow',
      Principal: { Service: 'cloudwatch.amazonaws.com' },
    }),
  );
});

it.each([
  ['access', 'pubic'],
  ['stage', 'my stage'],
  ['rateLimit', '0'],
  ...['xx', '', 'english'].map((value) => ['chatLanguage', value]),
  ...['0', '', '90d', '1.5', true].map((value) => ['keepDays', value]),
  ['alarmEmail', 'ops'],
  ['domainName', 'https://dice.example.com'],
  ['certificateArn', 'dice.example.com'],
])('refuses -c %s=%s', (name, value) => {
  expect(() => readOptions({ [name]: value })).toThrow(`-c ${name} must be`);
});

it.each(['timezone', 'tablename', 'keep_days', 'table'])('refuses the unknown -c %s', (name) => {
  expect(() => readOptions({ [name]: 'x' })).toThrow(`-c ${name} is none of the options: stage,`);
  expect(() => readOptions({ [name]: 'x' })).toThrow('cdk.context.json or ~/.cdk.json');
});

it("stops the app on a misspelt option, and lets CDK's own context be", () => {
  expect(() => runApp({ tablename: 'restored' })).toThrow('-c tablename is none');
  const cdks = ['aws:cdk:bundling-stacks', '@aws-cdk/core:flag', 'acknowledged-issue-numbers'];
  expect(readOptions(Object.fromEntries(cdks.map((name) => [name, []])))).toEqual(readOptions({}));
});

const tableFor = (kept, given) => readOptions({ ...kept, ...given }, kept).tableName;

it.each([
  [{ tableName: { prod: 'real' } }, {}, 'real'],
  [{ tableName: { prod: 'real', dev: null } }, { stage: 'dev' }, undefined],
  [{ tableName: { prod: 'real', dev: 'trial' } }, { stage: 'dev' }, 'trial'],
  [{ tableName: 'real' }, {}, 'real'],
  [{ tableName: 'real' }, { stage: 'prod', tableName: 'real' }, 'real'],
  [{ tableName: 'real', stage: 'live' }, {}, 'real'],
])('with %j in cdk.json and %j by -c, uses the table %s', (kept, given, table) => {
  expect(tableFor(kept, given)).toBe(table);
});

it.each([
  [{ tableName: 'real' }, { stage: 'dev' }, 'unclear which table the stage "dev"'],
  [{ tableName: 'real', stage: 'live' }, { stage: 'prod' }, 'unclear'],
  [{}, { tableName: 'real' }, 'where it lasts'],
  [{ tableName: { prod: 'real' } }, { tableName: 'other' }, 'where it lasts'],
  [{ tableName: { production: 'real' } }, {}, 'unclear'],
  [{ tableName: { prod: 'real' }, stage: 'live' }, {}, '{ "live": "NAME" }'],
  ...['', { prod: 'a b' }].map((tableName) => [{ tableName }, {}, 'tableName must be the name']),
])('with %j in cdk.json and %j by -c, makes no new table', (kept, given, cause) => {
  expect(() => tableFor(kept, given)).toThrow(cause);
});

it('takes -c domainName in any letter case', () => {
  const typed = { ...EVERY_OPTION, domainName: ' Dice.Example.com' };
  expect(readOptions(typed, typed).domain.name).toBe('dice.example.com');
});

it.each(['domainName', 'certificateArn'])('refuses -c %s by itself', (name) => {
  expect(() => readOptions({ [name]: EVERY_OPTION[name] })).toThrow(
    '-c domainName and -c certificateArn must be given together.',
  );
});

it('is checked by cdk-nag, so that a finding fails any synthesis', () => {
  const withOpenQueue = `import { CfnQueue } from '${pathToFileURL('node_modules/aws-cdk-lib/aws-sqs/index.js')}';
    import { stack } from '${pathToFileURL('infra/app.ts')}';
    new CfnQueue(stack, 'Queue');`;
  const entry = ['--input-type=module', '-e', withOpenQueue];
  expect(() => runApp({}, entry)).toThrow('AwsSolutions-SQS');
});
