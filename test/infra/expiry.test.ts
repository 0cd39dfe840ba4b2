import { expect, it } from 'vitest';
import { toItem } from '../../functions/shared/store/items/game.js';
import { createClient } from '../../lib/index.js';
import { deploy, expectLeastPrivilege } from '../support/deployment.js';
import { KEY } from '../support/service.js';
import { storeGames, tableOf } from '../support/stored-games.js';
import { spelledOut, synthesise } from '../support/synthesis.js';

it('runs a job every hour that only its schedule can start, with an alarm', () => {
  const stack = synthesise({ keepDays: 90 });
  const { id, Timeout } = stack.lambda('expiry');
  const [rule] = stack.resources('Events::Rule');
  expect([
    Timeout,
    rule.ScheduleExpression,
    rule.Targets.map(({ Arn }) => spelledOut(Arn)),
  ]).toEqual([900, 'rate(1 hour)', [`${id}.Arn`]]);
  const callers = stack
    .resources('Lambda::Permission')
    .filter(({ FunctionName }) => spelledOut(FunctionName) === `${id}.Arn`);
  expect(callers.map(({ SourceArn }) => spelledOut(SourceArn))).toEqual([`${rule.id}.Arn`]);
  expect(stack.resources('CloudWatch::Alarm')).toContainEqual(
    expect.objectContaining({
      MetricName: 'Errors',
      Period: 3600,
      Dimensions: [{ Name: 'FunctionName', Value: { Ref: id } }],
    }),
  );
});

it('deletes and counts with just the calls that its role allows', async () => {
  const stack = synthesise({ keepDays: '90', timeZone: 'Australia/Sydney' });
  const deployed = await deploy(stack, { ApiKey: KEY });
  const playedAt = new Date(Date.now() - 89 * 86_400_000).toISOString();
  const [, kept] = await storeGames(deployed, [{ player: 'Old' }, { player: 'Ada', playedAt }]);

  const { invoke, output } = deployed.functions.expiry;
  await invoke({ source: 'aws.events' });
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain('"deleted":1,"done":true');
  expectLeastPrivilege(stack, deployed, 'expiry');
  const client = createClient({ url: deployed.url, apiKey: KEY });
  expect((await client.listGames()).games).toEqual([kept]);
  expect(await client.settings()).toMatchObject({ timeZone: 'Australia/Sydney', keepDays: 90 });
});

it('logs what it deleted and why it failed, before Lambda hears of the failure', async () => {
  const deployed = await deploy(synthesise({ keepDays: 90 }), { ApiKey: KEY });
  const [newer] = await storeGames(deployed, [{}, {}]);
  await tableOf(deployed.connection).put({ Item: { ...toItem(newer), format: { N: '2' } } });

  const { invoke, output } = deployed.functions.expiry;
  expect(await invoke({ source: 'aws.events' })).toHaveProperty('errorMessage');
  const lines = () => output.stdout.split('\n', 2).map((line) => JSON.parse(line));
  await expect.poll(lines, { timeout: 60_000 }).toMatchObject([
    { level: 'info', deleted: 1, done: false },
    {
      level: 'error',
      deleted: 1,
      cause: expect.stringContaining(`"game#${newer.id}" has format 2`),
    },
  ]);
});
