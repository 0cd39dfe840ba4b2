import { expect, it } from 'vitest';
import { synthesise } from '../support/synthesis.js';
import { fixture, identitiesIn } from './recording.js';

it.each([
  'release-1/stack',
  'release-2/stack',
  'release-2/stack-with-options',
  'release-3/stack',
  'release-3/stack-with-options',
  'release-4/stack',
  'release-4/stack-with-options',
  'release-5/stack',
  'release-5/stack-with-options',
])('replaces no table, API, stage, route or secret of %s, and keeps its outputs', (name) => {
  const { options, identities, outputs } = fixture(name);
  const stack = synthesise(options);
  expect(identitiesIn(stack)).toEqual(identities);
  expect(stack.template.Outputs).toMatchObject(outputs);
});
