import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { passline } from '../support/processes.js';

/** A shell function in place of the AWS CLI: it answers the two look-ups and shows any other call. */
const AWS = `aws() {
  case "$1 $2 $3 $4" in
    'apigatewayv2 get-api-mappings --domain-name dice.example') echo mapped ;;
    'cloudformation describe-stacks --stack-name Passline-'*) echo "\${4#Passline-}" ;;
    *) echo "$2 $4" ;;
  esac
}`;

async function callsOf(...args) {
  const offline = ['--url', 'dice.example', '--language', 'en', '--dry-run'];
  const { stdout } = await passline(['setup', ...args, ...offline]);
  const commands = stdout.split('\n').filter((line) => line.startsWith('   aws '));
  const script = [AWS, ...commands].join('\n');
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim().split('\n');
}

it.each(['slack', 'discord', 'telegram'])(
  "finds %s's secret through the domain, and offers the default stack too",
  async (platform) => {
    expect(await callsOf(platform)).toEqual([
      `put-secret-value passline/mapped/${platform}`,
      `put-secret-value passline/prod/${platform}`,
    ]);
  },
);

it('asks only the stack when it is given a stage', async () => {
  expect(await callsOf('slack', '--stage', 'dev')).toEqual(['put-secret-value passline/dev/slack']);
});
