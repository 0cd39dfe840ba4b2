import { expect, it } from 'vitest';
import { scratchFolder } from '../support/processes.js';
import { synthesise } from '../support/synthesis.js';
import { fixture, identitiesIn } from './recording.js';

it('replaces no table, API, stage, route or secret of the first release, and keeps its outputs', () => {
  const stack = synthesise(scratchFolder());
  const { identities, outputs } = fixture('release-1/stack');
  expect(identitiesIn(stack)).toEqual(identities);
  expect(stack.template.Outputs).toMatchObject(outputs);
});
