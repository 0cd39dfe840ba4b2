import { Arn, ArnFormat, type IResource, type Stack, Token } from 'aws-cdk-lib';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IHostedZone } from 'aws-cdk-lib/aws-route53';
import {
  ACCESS,
  CHAT_LANGUAGE,
  KEEP_DAYS,
  STAGE,
  TIME_ZONE,
} from '../functions/shared/runtime/settings.js';
import type { TextRule } from '../functions/shared/runtime/text-rule.js';
import { hostName } from './domain.js';
import type { PasslineDomain, PasslineProps } from './props.js';
import { EMAIL, HOST_NAME, RATE_LIMIT } from './text-rules.js';

interface Rule {
  fits(value: unknown): boolean;
  wording: string;
  isRequired?: boolean;
}

/** False for a token, and for the placeholder that `valueFromLookup` gives on CDK's first pass. */
const isKnown = (value: unknown): boolean =>
  !Token.isUnresolved(value) && !(typeof value === 'string' && value.includes('dummy-value-for-'));

/** A value that is not known yet passes. AWS checks it at the deploy, or a function at its start. */
const plain = (type: 'string' | 'number', { shape, wording }: TextRule): Rule => ({
  fits: (value) => !isKnown(value) || (typeof value === type && shape.test(String(value))),
  wording,
});

const objectWith = (field: string, wording: string): Rule => ({
  fits: (value) => field in Object(value),
  wording,
});

const PROPS: Record<keyof PasslineProps, Rule> = {
  access: plain('string', ACCESS),
  rateLimit: plain('number', RATE_LIMIT),
  keepDays: plain('number', KEEP_DAYS),
  alarmEmail: plain('string', EMAIL),
  timeZone: plain('string', TIME_ZONE),
  chatLanguage: plain('string', CHAT_LANGUAGE),
  table: objectWith('tableArn', 'an ITable'),
  encryptionKey: objectWith('keyArn', 'an IKey'),
  logRetention: plain('number', {
    shape: { test: (days) => days in RetentionDays },
    wording: 'one of RetentionDays',
  }),
  domain: objectWith('name', '{ name, certificate }'),
  stage: plain('string', STAGE),
};

const DOMAIN: Record<keyof PasslineDomain, Rule> = {
  name: { ...plain('string', HOST_NAME), isRequired: true },
  certificate: { ...objectWith('certificateArn', 'an ICertificate'), isRequired: true },
  hostedZone: objectWith('hostedZoneId', 'an IHostedZone'),
};

function insteadOf(value: unknown): string {
  if (!isKnown(value)) return ', not a token: CDK needs the object itself to write the template';
  if (typeof value === 'object') return '';
  return `, not ${typeof value === 'string' ? JSON.stringify(value) : value}`;
}

function errorsOf(given: object, rules: Record<string, Rule>, prefix = ''): string[] {
  const values: Record<string, unknown> = { ...given };
  return Object.keys({ ...rules, ...values }).flatMap((name) => {
    const [rule, value] = [rules[name], values[name]];
    if (!rule) return `${prefix}${name} is not one of ${Object.keys(rules).join(', ')}.`;
    if (value === undefined ? !rule.isRequired : rule.fits(value)) return [];
    return `${prefix}${name} must be ${rule.wording}${insteadOf(value)}.`;
  });
}

function nameOf(zone: IHostedZone | undefined): string | undefined {
  try {
    return zone?.zoneName;
  } catch {
    // A zone from `fromHostedZoneId` throws when asked for its name. The record needs only its id.
    return undefined;
  }
}

function zoneError({ name, hostedZone }: PasslineDomain): string | undefined {
  const zone = nameOf(hostedZone);
  if (!zone || !isKnown(zone) || !isKnown(name)) return undefined;
  if (`.${hostName(name)}`.endsWith(`.${hostName(zone)}`)) return undefined;
  return `domain.name must be within domain.hostedZone, ${hostName(zone)}.`;
}

/** CDK takes any name in `Alias.fromAliasName`, but KMS knows an alias only with its prefix. */
function aliasError(key: IKey | undefined): string | undefined {
  if (!key || !('aliasName' in key) || !isKnown(key.keyId)) return undefined;
  if (key.keyId.startsWith('alias/')) return undefined;
  return `The alias of the table's key must start with "alias/", not be "${key.keyId}".`;
}

/** A sentence for each prop that would otherwise be ignored, fail the deploy or fail every request. */
export function errorsInProps(props: PasslineProps, stack: Stack): string[] {
  const { table, encryptionKey: key, domain } = props;
  const errors = errorsOf(props, PROPS);
  if (domain && errors.length === 0) errors.push(...errorsOf(domain, DOMAIN, 'domain.'));
  if (errors.length > 0) return errors;

  // An imported resource's ARN says where it is. A new one's ARN is a token, so its `env` says.
  const elsewhere = (name: string, part: 'region' | 'account', { env }: IResource, arn: string) => {
    const theirs = [Arn.split(arn, ArnFormat.SLASH_RESOURCE_NAME)[part], env[part]].find(isKnown);
    if (!theirs || !isKnown(stack[part]) || theirs === stack[part]) return undefined;
    return `${name} must be in the stack's ${part}, ${stack[part]}, not ${theirs}.`;
  };
  const tableError =
    table &&
    (elsewhere('table', 'region', table, table.tableArn) ??
      elsewhere('table', 'account', table, table.tableArn));
  const certificate = domain?.certificate;
  return [
    tableError && `${tableError} The functions look for it by name, where they run.`,
    table && key && 'encryptionKey is for a new table. With table, set it on that table.',
    key && elsewhere('encryptionKey', 'region', key, key.keyArn),
    aliasError(key ?? table?.encryptionKey),
    domain && zoneError(domain),
    certificate &&
      elsewhere('domain.certificate', 'region', certificate, certificate.certificateArn),
  ].filter((error) => error !== undefined);
}
