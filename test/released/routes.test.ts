// The fixtures hold each release's own answers. An answer may gain fields, and lose none.
// Some chat replies were recorded with only the fields that the manual promises for them.
import { beforeEach, describe, expect, it } from 'vitest';
import { dropPauses } from '../support/clock.js';
import { wholeTable } from '../support/table.js';
import { answerTo, fixture, RELEASES, serviceAsLeftBy } from './recording.js';

beforeEach(dropPauses);

/** Where the changelog says that an answer differs: a part of its request, and the new fields. */
const CHANGED = {
  '"messageId":"m3"': { command: 'play' },
};

describe.each(RELEASES)('%s', (release) => {
  it.each(['public', 'private'])('is answered as it answered, when %s', async (access) => {
    const service = await serviceAsLeftBy(release, { access });
    for (const { answer, ...asked } of fixture(`${release}/answers`)[access]) {
      const request = JSON.stringify(asked);
      for (const part in CHANGED)
        if (request.includes(part)) Object.assign(answer.body, CHANGED[part]);
      expect(await answerTo(service, asked), request).toMatchObject(answer);
    }
  });
});

it.each([
  ['release-2', 3],
  ['release-3', 3],
  ['release-4', 2],
  ['release-5', 3],
])('forgets a name in the counts that %s saved', async (release, boards) => {
  const service = await serviceAsLeftBy(release);
  const holding = async () =>
    (await wholeTable(service)).filter((item) => /Zoë/.test(JSON.stringify(item)));
  expect((await holding()).filter(({ tallies }) => tallies).length).toBeGreaterThan(boards);
  for (const room of ['den', 'club']) await service.client.forget({ player: 'zoë', room });
  expect(await holding()).toEqual([]);
});
