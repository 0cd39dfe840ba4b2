import { it } from 'vitest';
import { expectProgramToWork } from '../released/program.js';
import { RELEASES } from '../released/recording.js';

it.each(RELEASES.slice(1, -1))(
  'compiles a program for %s, and replaces none of its resources',
  (release) => expectProgramToWork(release),
);
