import { generateKeyPairSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { expectProblem } from '../../support/http.js';
import { discordCommand, discordHeaders, PLATFORMS, toDiscord } from '../../support/platforms.js';
import { startService } from '../../support/service.js';
import { storeFullestRoom, storeGames } from '../../support/stored-games.js';

const { say } = PLATFORMS.find(({ platform }) => platform === 'discord');

it('answers a PING only when it is signed', async () => {
  const { post } = await startService();
  const body = '{"type": 1}';
  const signed = discordHeaders(body);
  for (const headers of [
    {},
    discordHeaders('{"type":1}'),
    discordHeaders(body, generateKeyPairSync('ed25519').privateKey),
    { ...signed, 'x-signature-timestamp': '1' },
    { ...signed, 'x-signature-ed25519': `${signed['x-signature-ed25519']}zz` },
  ]) {
    expectProblem(await post('/chat/discord', body, headers), 401, 'unauthorized');
  }
  expect((await post('/chat/discord', body, signed)).body).toEqual({ type: 1 });
});

it.each([
  [200, () => String(Date.now())],
  [200, () => new Date().toISOString()],
  [200, () => String(Math.floor(Date.now() / 1000) - 600)],
  [401, () => String(Math.floor(Date.now() / 1000) - 1000)],
  [401, () => String(Date.now() - 365 * 86_400_000)],
  [401, () => '2020-01-01T00:00:00Z'],
])('answers %i by how long ago a request was signed (%#)', async (status, timestamp) => {
  const { post } = await startService();
  const body = '{"type":1}';
  expect(
    (await post('/chat/discord', body, discordHeaders(body, undefined, timestamp()))).status,
  ).toBe(status);
});

it('plays in a direct message, in the room of its channel', async () => {
  const service = await startService();
  const user = { id: '700000000000000002', username: 'grace', global_name: null };
  await toDiscord(service, discordCommand({ guild_id: undefined, member: undefined, user }));
  expect(await service.games({ room: 'discord:800000000000000001' })).toMatchObject([
    { player: user.id, displayName: 'grace' },
  ]);
});

it('plays again for whoever pressed the button', async () => {
  const service = await startService();
  const { custom_id } = (await toDiscord(service, discordCommand())).body.data.components[0]
    .components[0];
  const member = { nick: 'Gracie', user: { id: '2', username: 'grace' } };
  const { body } = await toDiscord(
    service,
    discordCommand({ type: 3, member, data: { custom_id } }),
  );
  const [game] = await service.games({ room: 'discord:900000000000000001', player: '2' });
  expect(body).toMatchObject({ type: 4, data: { content: expect.stringContaining(game.text) } });
  expect(game.displayName).toBe('Gracie');
});

it('shows plays and top to the channel, and the rest to the caller', async () => {
  const service = await startService();
  const flags = [];
  for (const text of ['play', 'top', 'history', 'stats', 'odds', 'help']) {
    flags.push((await say(service, text)).body.data.flags);
  }
  expect(flags).toEqual([undefined, undefined, 64, 64, 64, 64]);
});

it('plays nothing for another command or another button', async () => {
  const service = await startService();
  const said = async (change) =>
    (await toDiscord(service, discordCommand(change))).body.data.content;
  const options = [
    { name: 'count', value: 5 },
    { name: 'words', value: 'history' },
  ];
  expect(await said({ data: { name: 'craps', options } })).toContain('No games yet');
  expect(await said({ data: { name: 'poker' } })).toContain('Room:');
  expect(await said({ type: 3, data: { custom_id: 'other' } })).toContain('Room:');
  expect(await service.games({ room: 'discord:900000000000000001' })).toEqual([]);
});

it.each([
  { name: 'command', value: 'play 10' },
  { name: 'count', value: 10 },
])('plays ten for just the option $name', async (option) => {
  const data = { name: 'craps', options: [option] };
  const { body } = await toDiscord(await startService(), discordCommand({ data }));
  expect(body.data.content).toContain('in 10 games');
});

it('escapes a name, and lets nothing ping', async () => {
  const { body } = await say(await startService(), '', {
    name: '@everyone <@1> a_b*c `[x](https://y)\\',
  });
  expect(body.data.content).toContain(
    '**@everyone \\<@1\\> a\\_b\\*c \\`\\[x\\](https\\://y)\\\\**',
  );
  expect(body.data.allowed_mentions).toEqual({ parse: [] });
});

it.each(['*', '🎲'])('fits the longest names of %s and the longest history', async (character) => {
  const service = await startService();
  const name = character.repeat(64);
  await storeFullestRoom(service, { room: 'discord:1', displayName: name });
  for (const [text, lines] of [
    ['top all', 13],
    ['history 20', 23],
  ]) {
    const { said } = await say(service, text, { name, user: 9 });
    expect(said.split('\n')).toHaveLength(lines);
    expect(said.length).toBeLessThanOrEqual(2000);
  }
});

it('keeps Markdown from renumbering shared ranks', async () => {
  const service = await startService();
  const tied = ['a', 'b', 'c'].map((player) => ({ room: 'discord:1', player }));
  await storeGames(service, tied);
  expect((await say(service, 'top all')).said.split('\n').slice(1)).toEqual(
    tied.map(({ player }) => `1\\. **${player}**: 1 win in 1 game (100%)`),
  );
});
