import { pathToFileURL } from 'node:url';
import { Aws, CfnCondition, CfnParameter, Fn, Lazy, Token } from 'aws-cdk-lib';
import { StringParameter } from 'aws-cdk-lib/aws-ssm';
import { expect, it } from 'vitest';
import { Passline } from '../../infra/passline.js';
import { createClient } from '../../lib/index.js';
import { LANGUAGES } from '../../lib/text/languages.js';
import { domainIn, newStack, synthesised, withProps, zoneIn } from '../support/construct.js';
import { deploy } from '../support/deployment.js';
import { start } from '../support/processes.js';
import { KEY } from '../support/service.js';
import { storeGames } from '../support/stored-games.js';

const VALUES = {
  access: 'public',
  timeZone: 'Asia/Kolkata',
  keepDays: 90,
  chatLanguage: 'es',
  rateLimit: 7,
  alarmEmail: 'ops@example.com',
  logRetention: 14,
  stage: 'Dev-2',
  host: 'dice.example.com',
};
const isNumber = (value) => typeof value === 'number';
const typed = (token, value) => (isNumber(value) ? Token.asNumber(token) : Token.asString(token));

const SOURCES = {
  CfnParameter: (stack, name, value) =>
    isNumber(value)
      ? new CfnParameter(stack, name, { type: 'Number', default: value }).valueAsNumber
      : new CfnParameter(stack, name, { default: value }).valueAsString,
  SSM: (stack, name, value) => typed(StringParameter.valueForStringParameter(stack, name), value),
  'Fn.conditionIf': (stack, name, value) => {
    const { logicalId } = new CfnCondition(stack, name, {
      expression: Fn.conditionEquals(Aws.REGION, 'eu-west-1'),
    });
    return typed(Fn.conditionIf(logicalId, value, Aws.NO_VALUE), value);
  },
  Lazy: (_stack, _name, value) => typed(Lazy.any({ produce: () => value }), value),
};

function withValues(propOf) {
  return withProps((stack) => {
    const given = Object.entries(VALUES).map(([name, value]) => [name, propOf(stack, name, value)]);
    const { host, ...props } = Object.fromEntries(given);
    return { ...props, domain: { ...domainIn(stack, host), hostedZone: zoneIn(stack) } };
  });
}

/** Each resource's properties, with the tokens filled in as a deploy would, and numbers as text. */
function asDeployed({ template }) {
  return JSON.parse(JSON.stringify(template.Resources), (key, value) => {
    if (isNumber(value)) return String(value);
    if (key === 'Metadata') return undefined;
    if (value['Fn::If']) return value['Fn::If'][1];
    const [glue, parts] = value['Fn::Join'] ?? [];
    if (parts?.every((part) => typeof part === 'string')) return parts.join(glue);
    const parameter = template.Parameters[value.Ref];
    if (!parameter) return value;
    return parameter.Type.includes('SSM')
      ? String(VALUES[parameter.Default])
      : String(parameter.Default);
  });
}

it.each(Object.keys(SOURCES))('deploys from %s what it does from plain values', (source) => {
  const expected = asDeployed(withValues((_stack, _name, value) => value));
  for (const { Properties = {} } of Object.values(expected)) {
    delete Properties.Environment?.Variables.TIME_ZONE_ID;
    if (Properties.DefaultRouteSettings) Properties.DefaultRouteSettings.ThrottlingBurstLimit = '7';
  }
  // The logical id of an e-mail subscription is made from its address, so ids are not compared.
  const deployed = asDeployed(withValues(SOURCES[source]));
  expect(Object.values(deployed)).toEqual(Object.values(expected));
});

it("lets CDK's first pass finish, in which a lookup gives a placeholder", () => {
  const stack = newStack({ env: { account: '111122223333', region: 'us-east-1' } });
  const [access, timeZone, stage, alarmEmail, host] = [...'abcde'].map((name) =>
    StringParameter.valueFromLookup(stack, `/dice/${name}`),
  );
  const domain = { ...domainIn(stack, host), hostedZone: zoneIn(stack) };
  new Passline(stack, 'Dice', { access, timeZone, stage, alarmEmail, domain });
  expect(stack.node.root.synth().manifest.missing).toHaveLength(5);
});

it('refuses one stage token for two constructs, and takes a token for each', () => {
  const stack = newStack();
  const [one, two] = ['A', 'B'].map((id) => new CfnParameter(stack, id));
  new Passline(stack, 'One', { stage: one.valueAsString });
  new Passline(stack, 'Two', { stage: two.valueAsString });
  expect(() => new Passline(stack, 'Three', { stage: one.valueAsString })).toThrow(
    "Passline at Bot/Three: stage token is Bot/One's too.",
  );
});

it.each(['table', 'encryptionKey', 'domain'])('says why %s cannot be a token', (name) => {
  for (const token of [Fn.importValue('Given'), Fn.conditionIf('Given', {}, Aws.NO_VALUE)]) {
    expect(() => withProps(() => ({ [name]: token }))).toThrow(
      new RegExp(`: ${name} must be .*, not a token: CDK needs the object itself`),
    );
  }
});

const late = (props) =>
  Object.fromEntries(
    Object.entries(props).map(([name, value]) => [name, SOURCES.Lazy(0, name, value)]),
  );

/** Loads a function's bundle, with the settings that the template gives it. */
function startUp(stack, name, prelude = '') {
  const settings = Object.entries(stack.lambda(`dice${name}`).Environment.Variables);
  const env = Object.fromEntries(settings.map(([key, value]) => [key, String(value)]));
  const bundle = pathToFileURL(`${stack.bundleOf(`dice${name}`)}/index.mjs`);
  const script = `${prelude}; await import(${JSON.stringify(bundle)});`;
  return start(process.execPath, ['--input-type=module', '-e', script], { env }).ended;
}

it.each([
  [{ access: 'pubic' }, 'ACCESS must be "private" or "public", not "pubic".'],
  [{ access: '' }, 'ACCESS must be "private" or "public", not "".'],
  [{ stage: 'dev ' }, 'STAGE must be up to 64 letters, digits or "-", not "dev ".'],
  [{ chatLanguage: 'xx' }, `CHAT_LANGUAGE must be one of ${LANGUAGES.join(', ')}, not "xx".`],
  ...['Sydney', 'BST', ''].map((timeZone) => [
    { timeZone },
    `TIME_ZONE must be the IANA name of a time zone, such as Australia/Sydney, not "${timeZone}".`,
  ]),
  ...[0, -1, 0.5, ''].map((keepDays) => [
    { keepDays },
    `KEEP_DAYS must be a whole number of days, from 1, not "${keepDays}".`,
  ]),
])('stops every function at its start when tokens come to %j', async (props, message) => {
  const stack = withProps(() => late({ keepDays: 90, ...props }));
  for (const name of ['api', 'chat', 'mcp', 'expiry']) {
    const { code, stderr } = await startUp(stack, name);
    expect([code, stderr.split('\n').find((line) => line.startsWith('Error: '))]).toEqual([
      1,
      `Error: ${message}`,
    ]);
  }
});

it.each([
  ['no zone', {}, 0],
  ['a zone that is known at synthesis', { timeZone: 'australia/sydney' }, 0],
  ['a token for UTC', late({ timeZone: 'UTC' }), 0],
  ['a token for another zone', late({ timeZone: 'Australia/Sydney' }), 7],
])('needs Intl at its start only to check a zone: %s', async (_, props, code) => {
  const exitOnIntl = 'Intl.DateTimeFormat = function () { process.exit(7); }';
  expect(
    (
      await startUp(
        withProps(() => props),
        'chat',
        exitOnIntl,
      )
    ).code,
  ).toBe(code);
});

function deployWith(props) {
  const stack = newStack();
  new Passline(stack, 'Default', props);
  return deploy(synthesised(stack), { ApiKey: KEY });
}

it('runs on the values of tokens, as people type them', async () => {
  const { url } = await deployWith(
    late({
      access: 'Public ',
      timeZone: ' america/new york',
      keepDays: '90\n',
      chatLanguage: 'RU_ru ',
    }),
  );
  const stranger = createClient({ url });
  expect(await stranger.settings()).toEqual({
    timeZone: 'America/New_York',
    keepDays: 90,
    chatLanguage: 'ru',
  });
  const { from } = await stranger.leaderboard({ period: 'day', date: '2026-01-02' });
  expect(from).toBe('2026-01-02T05:00:00.000Z');
});

it('keeps every game when a keepDays token comes to no value', async () => {
  const deployed = await deployWith({ keepDays: Lazy.number({ produce: () => undefined }) });
  const games = await storeGames(deployed, [{ playedAt: '2001-01-01T00:00:00.000Z' }]);
  await deployed.functions.expiry.invoke({ source: 'aws.events' });
  expect((await createClient({ url: deployed.url, apiKey: KEY }).listGames()).games).toEqual(games);
});
