import { isDeepStrictEqual } from 'node:util';
import {
  CHAT_LANGUAGE,
  KEEP_DAYS,
  readAccess,
  TIME_ZONE,
} from '../functions/shared/runtime/settings.js';
import { checked, type TextRule } from '../functions/shared/runtime/text-rule.js';
import { DEFAULT_STAGE, STAGE_NAME } from './deployment-names.js';
import type { PasslineProps } from './props.js';
import { EMAIL, HOST_NAME, RATE_LIMIT } from './text-rules.js';

export interface StackOptions extends Omit<PasslineProps, 'domain'> {
  stage: string;
  /** A kept or restored table to use instead of a new one. */
  tableName: string | undefined;
  domain: { name: string; certificateArn: string } | undefined;
}

/** Stricter than the construct's `stage`, because `passline setup` finds the stack by this name. */
const STAGE: TextRule = {
  shape: STAGE_NAME,
  wording: 'up to 32 lower-case letters, digits or "-"',
};
const TABLE_NAME: TextRule = { shape: /^[\w.-]{3,255}$/, wording: 'the name of a DynamoDB table' };
const CERTIFICATE_ARN: TextRule = {
  shape: /^arn:[\w-]+:acm:[\w-]+:\d{12}:certificate\/[\w-]+$/,
  wording: 'the ARN of a certificate in Certificate Manager',
};

const OPTIONS = [
  'stage',
  'access',
  'timeZone',
  'keepDays',
  'chatLanguage',
  'rateLimit',
  'alarmEmail',
  'tableName',
  'domainName',
  'certificateArn',
];

/** The names that CDK itself puts in the context. */
const CDK_NAME = /[:@]|^(cli-telemetry|acknowledged-issue-numbers)$/;

type Context = Record<string, unknown>;

/** The table that cdk.json names for a stage. Wherever that is in doubt, no new table is made. */
function tableOf(stage: string, { tableName }: Context, kept: Context): string | undefined {
  const advice = `In the context of cdk.json, give "tableName" an entry for each stage: { "${stage}": "NAME" } for an existing table, or { "${stage}": null } for one of its own.`;
  if (tableName !== undefined && !isDeepStrictEqual(tableName, kept.tableName))
    throw new Error(`tableName must be kept where it lasts, and not given with -c. ${advice}`);
  if (kept.tableName === undefined) return undefined;
  // A name by itself belongs to the stage that the file deploys.
  const tables = new Map(
    kept.tableName instanceof Object
      ? Object.entries(kept.tableName)
      : [[String(kept.stage ?? DEFAULT_STAGE).trim(), kept.tableName]],
  );
  if (!tables.has(stage))
    throw new Error(`It is unclear which table the stage "${stage}" should use. ${advice}`);
  const name = tables.get(stage);
  return name === null ? undefined : checked('tableName', String(name).trim(), TABLE_NAME);
}

/**
 * Reads the options, so that a slip fails here and not halfway through a deploy. `context` is all that
 * CDK has gathered, and `kept` is the part that stands in cdk.json.
 */
export function readOptions(context: Context, kept: Context = {}): StackOptions {
  // To ignore a misspelt `tableName` would deploy onto a new, empty table.
  const unknown = Object.keys(context).find(
    (name) => !OPTIONS.includes(name) && !CDK_NAME.test(name),
  );
  if (unknown) {
    const sources = 'It may also come from cdk.json, cdk.context.json or ~/.cdk.json.';
    throw new Error(`-c ${unknown} is none of the options: ${OPTIONS.join(', ')}. ${sources}`);
  }
  const read = (name: string, rule: TextRule): string | undefined => {
    const value = context[name]?.toString().trim();
    return value === undefined ? undefined : checked(`-c ${name}`, value, rule);
  };
  const stage = read('stage', STAGE) ?? DEFAULT_STAGE;
  const rateLimit = read('rateLimit', RATE_LIMIT);
  const keepDays = read('keepDays', KEEP_DAYS);
  const name = read('domainName', HOST_NAME)?.toLowerCase();
  const certificateArn = read('certificateArn', CERTIFICATE_ARN);
  if (!name !== !certificateArn) {
    throw new Error('-c domainName and -c certificateArn must be given together.');
  }
  return {
    stage,
    access: readAccess('-c access', String(context.access ?? 'private')),
    rateLimit: rateLimit ? Number(rateLimit) : undefined,
    alarmEmail: read('alarmEmail', EMAIL),
    timeZone: read('timeZone', TIME_ZONE),
    keepDays: keepDays ? Number(keepDays) : undefined,
    chatLanguage: read('chatLanguage', CHAT_LANGUAGE),
    tableName: tableOf(stage, context, kept),
    domain: name && certificateArn ? { name, certificateArn } : undefined,
  };
}
