#!/usr/bin/env node
import { CommanderError } from 'commander';
import { PasslineError } from '../lib/client/passline-error.js';
import { UsageError } from './arguments.js';
import { program } from './commands.js';
import { hasTerminal, tell } from './output.js';
import { adviceFor } from './remote.js';

function fail(error: NodeJS.ErrnoException): void {
  // The program reading our output has closed the pipe, as `head` does.
  if (error.code === 'EPIPE') return;
  const isCommander = error instanceof CommanderError;
  if (isCommander && error.exitCode === 0) return;
  const isUsage = isCommander || error instanceof UsageError;
  process.exitCode =
    isUsage || (error instanceof PasslineError && error.code === 'invalid_request') ? 2 : 1;
  // Without a command, the help has been shown already.
  if (error.code === 'commander.help') return;

  const usage =
    process.argv[2] === 'serve'
      ? 'It takes variables, such as PORT, and --env for a file of them.'
      : 'See "passline --help".';
  const message = error.message.replace(/^error: /, '').replace(/[^.?)]$/, '$&.');
  tell(`passline: ${message} ${isUsage ? usage : adviceFor(error)}`.trimEnd());
}

// `print` reports a failed write. Without this listener, the error would also end the process.
process.stdout.on('error', () => {});

// Node undoes `nohup`, so a command that has no terminal to lose ignores the hang-up itself.
if (!hasTerminal) process.on('SIGHUP', () => {});

program.parseAsync().catch(fail);
