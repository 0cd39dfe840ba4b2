import { CfnParameter, Stack } from 'aws-cdk-lib';
import { AttributeType, Table, TableV2 } from 'aws-cdk-lib/aws-dynamodb';
import { Alias, Key } from 'aws-cdk-lib/aws-kms';
import { HostedZone } from 'aws-cdk-lib/aws-route53';
import { describe, expect, it } from 'vitest';
import { Passline } from '../../infra/passline.js';
import {
  domainIn,
  keyIn,
  newStack,
  synthesised,
  tableIn,
  withProps,
  zoneIn,
} from '../support/construct.js';
import { spelledOut } from '../support/synthesis.js';

const HERE = { account: '111122223333', region: 'us-east-1' };

it.each([
  ['dice.example.com', 'a zone with a final dot', (stack) => zoneIn(stack, 'example.com.')],
  ['Dice.Example.com.', 'a zone in capitals', (stack) => zoneIn(stack, 'EXAMPLE.com')],
  ['dice.example.com.', 'a zone of that name', (stack) => zoneIn(stack, 'dice.example.com')],
  [
    'dice.example.com',
    'a zone known only by its id',
    (stack) => HostedZone.fromHostedZoneId(stack, 'Zone', 'Z1'),
  ],
])('takes %s in %s', (name, _, zone) => {
  const typed = withProps((stack) => ({
    domain: { ...domainIn(stack, name), hostedZone: zone(stack) },
  }));
  const clean = withProps((stack) => ({
    domain: { ...domainIn(stack), hostedZone: zoneIn(stack) },
  }));
  expect([typed.dice.url, typed.template]).toEqual([clean.dice.url, clean.template]);
});

describe.each([
  ['encryptionKey', (_stack, encryptionKey) => ({ encryptionKey })],
  [
    "a given table's key",
    (stack, encryptionKey) => ({
      table: Table.fromTableAttributes(stack, 'Kept', { tableName: 'kept', encryptionKey }),
    }),
  ],
])('an alias as %s', (_, propsOf) => {
  /** For each of the four functions, what its role says about KMS. */
  function grantsFor(aliasIn, hasFlag = false) {
    const stack = newStack({ env: HERE });
    stack.node.setContext('@aws-cdk/aws-kms:applyImportedAliasPermissionsToPrincipal', hasFlag);
    new Passline(stack, 'Dice', { keepDays: 1, ...propsOf(stack, aliasIn(stack)) });
    return synthesised(stack)
      .resources('IAM::Policy')
      .map(({ PolicyDocument }) =>
        PolicyDocument.Statement.filter(({ Action }) => Action.includes('kms:Decrypt')).map(
          ({ Resource, Condition }) => [spelledOut(Resource), Condition],
        ),
      );
  }
  const named = (name) => (stack) => Alias.fromAliasName(stack, 'Alias', name);
  const byAlias = (alias, account = HERE.account) => [
    `arn:AWS::Partition:kms:us-east-1:${account}:key/*`,
    { 'ForAnyValue:StringEquals': { 'kms:ResourceAliases': alias } },
  ];

  it.each([false, true])("allows the key that has it, with CDK's feature flag %s", (hasFlag) => {
    expect(grantsFor(named('alias/dice'), hasFlag)).toEqual(Array(4).fill([byAlias('alias/dice')]));
  });

  it('can be a token', () => {
    const grants = grantsFor((stack) =>
      named(new CfnParameter(stack, 'Name').valueAsString)(stack),
    );
    expect(grants).toEqual(Array(4).fill([byAlias({ Ref: 'Name' })]));
  });

  it('can be an ARN', () => {
    const arn = 'arn:aws:kms:us-east-1:444455556666:alias/team/dice';
    expect(grantsFor((stack) => Key.fromKeyArn(stack, 'Key', arn))).toEqual(
      Array(4).fill(expect.arrayContaining([byAlias('alias/team/dice', '444455556666')])),
    );
  });

  it('allows only its key, where that is known', () => {
    const grants = grantsFor((stack) => new Key(stack, 'Key').addAlias('dice'));
    expect(grants).toEqual(Array(4).fill([[expect.stringMatching(/^Key\w+\.Arn$/), undefined]]));
  });

  it('is refused without its prefix', () => {
    expect(() => grantsFor(named('dice'))).toThrow('must start with "alias/", not be "dice".');
  });
});

const partitionKey = { name: 'pk', type: AttributeType.STRING };
const arnIn = ({ region, account }) => `arn:aws:dynamodb:${region}:${account}:table/kept`;
const stackIn = (stack, env) => new Stack(stack.node.root, 'Data', { env });
const IMPORTED = {
  'Table.fromTableArn': (stack, env) => Table.fromTableArn(stack, 'Kept', arnIn(env)),
  'TableV2.fromTableArn': (stack, env) => TableV2.fromTableArn(stack, 'Kept', arnIn(env)),
};
const TABLES = {
  ...IMPORTED,
  "another stack's import": (stack, env) => tableIn(stackIn(stack, env)),
  "another stack's Table": (stack, env) => new Table(stackIn(stack, env), 'Kept', { partitionKey }),
  "another stack's TableV2": (stack, env) =>
    new TableV2(stackIn(stack, env), 'Kept', { partitionKey }),
};

function functionsWith(env, tableOf) {
  const stack = newStack({ env });
  new Passline(stack, 'Dice', { table: tableOf(stack) });
  return synthesised(stack).resources('Lambda::Function');
}

it.each(Object.keys(TABLES))("takes %s only in the stack's region and account", (kind) => {
  const from = (env) => functionsWith(HERE, (stack) => TABLES[kind](stack, { ...HERE, ...env }));
  expect(from({})).toHaveLength(3);
  expect(() => from({ region: 'eu-west-1' })).toThrow(
    "table must be in the stack's region, us-east-1, not eu-west-1. The functions look for it by name",
  );
  expect(() => from({ account: '444455556666' })).toThrow(
    "table must be in the stack's account, 111122223333, not 444455556666.",
  );
});

it.each(Object.keys(IMPORTED))('takes %s in a stack that could be deployed anywhere', (kind) => {
  const [{ Environment }] = functionsWith(undefined, (stack) => TABLES[kind](stack, HERE));
  expect(Environment.Variables.TABLE_NAME).toBe('kept');
});

it("takes a global table's replica in the stack's region", () => {
  const [{ Environment }] = functionsWith(HERE, (stack) =>
    new TableV2(stackIn(stack, { ...HERE, region: 'eu-west-1' }), 'Kept', {
      partitionKey,
      tableName: 'kept',
      replicas: [{ region: HERE.region }],
    }).replica(HERE.region),
  );
  expect(Environment.Variables.TABLE_NAME).toBe('kept');
});

it('refuses an encryptionKey from another region', () => {
  const stack = newStack({ env: { region: 'eu-west-1' } });
  expect(() => new Passline(stack, 'Dice', { encryptionKey: keyIn(stack) })).toThrow(
    "encryptionKey must be in the stack's region, eu-west-1, not us-east-1.",
  );
});
