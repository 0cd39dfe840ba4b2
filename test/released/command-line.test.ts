import { expect, it } from 'vitest';
import { passline } from '../support/processes.js';
import { fixture, serviceWithFormat1 } from './recording.js';

it('takes every flag of the first release, and prints what that printed', async () => {
  const { url } = await serviceWithFormat1();
  for (const { line, stdout } of fixture('release-1/commands')) {
    const result = await passline(line.replace('URL', url).split(' '));
    expect(result, line).toMatchObject({ code: 0, stdout: stdout ?? expect.stringMatching(/\w/) });
  }
});
