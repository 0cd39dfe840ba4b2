// The fixture holds the first release's own answers. An answer may gain fields, and lose none.
import { expect, it } from 'vitest';
import { answerTo, fixture, serviceWithFormat1 } from './recording.js';

it.each(['public', 'private'])('answers as the first release did, when %s', async (access) => {
  const service = await serviceWithFormat1({ access });
  for (const { answer, ...asked } of fixture('release-1/answers')[access]) {
    expect(await answerTo(service, asked), JSON.stringify(asked)).toMatchObject(answer);
  }
});
