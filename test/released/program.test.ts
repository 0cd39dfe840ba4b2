import { it } from 'vitest';
import { expectProgramToWork } from './program.js';
import { RELEASES } from './recording.js';

it('compiles a program for the latest release, and replaces none of its resources', () =>
  expectProgramToWork(RELEASES.at(-1)));
