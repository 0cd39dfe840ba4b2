import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, stopClock } from '../../support/clock.js';
import { expectProblem } from '../../support/http.js';
import { PLATFORMS } from '../../support/platforms.js';
import { atOnce, startService } from '../../support/service.js';
import { LOSS, storeFullestRoom, storeGames } from '../../support/stored-games.js';

describe('POST /chat', () => {
  it('answers each command in plain text', async () => {
    const service = await startService();
    const [won, lost] = await storeGames(service, [
      { player: 'Ada' },
      { player: 'Ada', totals: LOSS },
    ]);
    const say = (text) => service.client.chat({ text, player: 'Ada' });
    expect(await say('history')).toMatchObject({
      text: `The latest 2 games of Ada, newest first:\n2025-01-01 ${lost.text}\n2025-01-01 ${won.text}`,
      game: null,
    });
    expect((await say('stats')).text).toContain(
      '2 games: 1 won, 1 lost, 0 undecided\nWin rate: 50.0%',
    );
    expect((await say('top all')).text).toBe(
      'Most wins of all time (first 10 games a day):\n1. Ada: 1 win in 2 games (50%)',
    );
    expect((await say('odds')).text).toContain('Win 49.24%, lose 50.62%, no decision 0.14%');
    expect(await say('what?')).toMatchObject({
      text: 'That is not a command. Send "help" for the rules and the commands.',
      game: null,
      games: [],
    });
    expect(await service.games()).toHaveLength(2);

    const { text, game } = await say('/craps');
    expect(text).toMatch(/^🎲 Ada .+\n[⚀-⚅]{2} \d+/);
    expect(text).toContain(game.text);
  });

  it('says what ran, who should see it, and what its route would answer', async () => {
    stopClock();
    const { client } = await startService();
    const scope = { player: 'Ada' };
    const said = async (text) => {
      const { command, private: isPrivate, data } = await client.chat({ text, ...scope });
      return [command, isPrivate, data];
    };
    expect(await said('roll')).toEqual(['play', false, (await client.listGames()).games[0]]);
    expect(await said('history')).toEqual(['history', true, await client.listGames(scope)]);
    expect(await said('stats')).toEqual(['stats', true, await client.stats(scope)]);
    expect(await said('top')).toEqual([
      'top',
      false,
      await client.leaderboard({ ...scope, period: 'week' }),
    ]);
    expect(await said('odds')).toEqual(['odds', true, await client.odds()]);
    expect(await said('link')).toEqual([
      'link',
      true,
      { url: expect.any(String), expiresAt: expect.any(String) },
    ]);
    expect(await said('help')).toEqual(['help', true, null]);
    expect(await said('forget')).toEqual(['privacy', true, null]);
    expect(await said('roll 5')).toEqual([null, true, null]);
    expect(await said('forget me')).toEqual(['forget', true, { games: 1, done: true }]);
  });

  it('takes an empty message id for none', async () => {
    const { post, games } = await startService();
    for (const _ of [1, 2]) await post('/chat?text=play&player=Ada&messageId=');
    expect(await games()).toHaveLength(2);
  });

  it('takes an integer as the player of its digits', async () => {
    const { client, games } = await startService();
    await client.chat({ text: '', player: 42 });
    expect(await games({ player: '42' })).toMatchObject([{ player: '42' }]);
  });

  it.each(['🎲', '@', 'א'])(
    'fits every reply on one line, with the longest names of %s',
    async (character) => {
      const service = await startService();
      const [room, name] = ['r'.repeat(64), character.repeat(63)];
      await storeFullestRoom(service, { room, displayName: name, idPrefix: name });
      const say = (text) =>
        service.client.chat({ text, room, player: `${name}9`, displayName: name, style: 'line' });
      for (const [command, part] of [
        ['', 'for the board'],
        ['history 20', 'undecided 10 12'],
        ['stats', 'This week'],
        ['top all', 'You: place'],
        ['odds', 'on average'],
        ['help', room],
        ['help', 'forget me'],
        ['privacy', '35 days'],
      ]) {
        const { text } = await say(command);
        expect(text).toMatch(/^[^\r\n]+$/);
        expect(text).toContain(part);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(400);
      }
      const { text, data } = await say('link');
      expect([text.split(' ')[0], Buffer.byteLength(text) <= 400]).toEqual([data.url, true]);
    },
  );

  it('takes a message id, as a number or as text, as a retry key of its own kind', async () => {
    const { client } = await startService();
    const idFor = async (messageId) =>
      (await client.chat({ text: '', player: 'Ada', messageId })).game.id;
    expect(await idFor(0)).toBe(await idFor('0'));
    expect(await idFor(0)).not.toBe((await client.play({ player: 'Ada', idempotencyKey: '0' })).id);
  });

  it('takes an Idempotency-Key where there is no message id', async () => {
    const { post, games } = await startService();
    await atOnce(2, () => post('/chat', { text: '', player: 'Ada' }, { 'idempotency-key': 'k' }));
    expect(await games()).toHaveLength(1);
  });

  it('tidies a display name, and breaks up mentions', async () => {
    const { client } = await startService();
    const played = (displayName) => client.chat({ text: '', player: 'u1', displayName });
    expect((await played(' \n')).game.displayName).toBeNull();
    expect((await played(`a\r\nb${'c'.repeat(99)}`)).game.displayName).toBe(`a b${'c'.repeat(61)}`);
    expect((await played('@everyone <!channel>')).text).toContain(
      '@\u200beveryone <\u200b!channel>',
    );
  });

  it.each([
    ['"player"', '{"text":""}'],
    ['sent as text', '{"text":"","player":700000000000000001}'],
    ['"player"', '{"text":"","player":1.5}'],
    ['"style"', '{"text":"","player":"Ada","style":"bold"}'],
    ['"text"', '{"player":"Ada"}'],
    ['"messageId"', '{"text":"","player":"Ada","messageId":1.5}'],
    ['"messageId"', '{"text":"","player":"Ada","messageId":700000000000000001}'],
  ])('names %s in %s', async (cause, body) => {
    expectProblem(await (await startService()).post('/chat', body), 400, 'invalid_request', cause);
  });
});

describe.each(PLATFORMS)('on $platform', ({ platform, say, room }) => {
  it('plays on a private service, and shows the name and the score line', async () => {
    const service = await startService({ access: 'private' });
    const { said } = await say(service, '');
    const [game] = await service.games({ room: room() });
    expect(game.displayName).toBe('Ada');
    expect(said).toContain(platform === 'slack' ? '<@U1>' : 'Ada');
    expect(said).toContain(game.text);
    expect((await say(service, 'help')).said).toContain(room());
  });

  it('is not there until its secret is set', async () => {
    expectProblem(await say(await startService({ secrets: {} }), ''), 404, 'not_found');
  });

  it('stores one game for racing redeliveries, and shows it to each', async () => {
    const service = await startService();
    const replies = await atOnce(10, () => say(service, 'play', { delivery: 77 }));
    const games = await service.games({ room: room() });
    expect(games).toHaveLength(1);
    for (const { said } of replies) expect(said).toContain(games[0].text);
  });

  it('keeps records by user and place, not by name', async () => {
    const clock = stopClock();
    const service = await startService();
    for (const who of [{ name: 'Old' }, { name: 'Sam' }, { name: 'Sam', user: 2 }, { place: 2 }]) {
      clock.now++;
      await say(service, 'play', who);
    }
    expect((await say(service, 'stats', { name: 'Newer' })).said).toContain('2 games:');
    expect((await say(service, 'stats', { user: 2 })).said).toContain('1 game:');
    const { said } = await say(service, 'top');
    expect(said.match(/Sam/g)).toHaveLength(2);
  });

  it('shows each period, when it closes, and the place of a caller below the ten', async () => {
    const clock = stopClock();
    const service = await startService();
    const top = async (words) => (await say(service, `top ${words}`.trim())).said;
    expect(await top('')).toMatch(
      /^Nobody is on the board this week \(closes Mon 28 Dec at 00:00 UTC\). Try ".*last week.*" or ".*all.*"\.$/,
    );

    const player = platform === 'slack' ? 'U1' : '1';
    const others = Array.from({ length: 10 }, (_, at) => ({ player: `9${at}` }));
    const specs = [...others, { player, displayName: 'דנה', totals: LOSS }];
    await storeGames(
      service,
      specs.map((spec) => ({ ...spec, room: room(), playedAt: clock.ago(DAY + MINUTE) })),
    );
    expect(await top('')).toMatch(
      /^Most wins this week .*closes Mon 28 Dec at 00:00 UTC.*\n(1\\?\. .*\n){10}… 11\. \u200e.*דנה.*\u200e: 0 wins/,
    );
    expect(await top('yesterday')).toContain(
      'on Tue 22 Dec 2026 (first 10 games a day; closed Wed 23 Dec',
    );
    expect(await top('month')).toContain('this month (first 10 games a day; closes Fri 1 Jan');
    expect(await top('today')).toContain('Nobody is on the board today');
    expect(await top('last week')).toContain('in the week from Mon 14 Dec 2026');
    expect(await top('last month')).toContain('in the month from Sun 1 Nov 2026');
    expect((await say(service, 'stats')).said).toMatch(
      /fair dice: 0.0% to 100.0% \(this is inside\)\nThis week so far: place 11 of 11/,
    );
  });

  it.each(['', ' \u0000\n', '\u202e', '\u200b', '\u3164 \u0301', 'é'.repeat(500)])(
    'plays for any name (%#)',
    async (name) => {
      const service = await startService();
      const { said } = await say(service, '', { name });
      const [game] = await service.games({ room: room() });
      expect(game.displayName).toBe(name.length < 9 ? null : 'é'.repeat(64));
      expect(said).toContain(game.text);
    },
  );
});

it('tells a member whom to ask when the bot may not forget them', async () => {
  const { post, client } = await startService();
  const { key } = await client.createKey('den', { can: 'read' });
  const message = { text: 'forget me', player: '@all', room: 'den' };
  const advice = "Ask the operator, and give them your id (@\u200ball) and this room's name (den).";
  expectProblem(await post('/chat', message), 401, 'unauthorized', advice);
  expectProblem(
    await post('/chat', message, { authorization: `Bearer ${key}` }),
    403,
    'forbidden',
    advice,
  );
});
