import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IHostedZone } from 'aws-cdk-lib/aws-route53';

export interface PasslineDomain {
  /** A host name, such as `dice.example.com`. */
  readonly name: string;

  /** A certificate for that name, in the stack's own region. */
  readonly certificate: ICertificate;

  /**
   * The zone in which to make the name's record.
   *
   * @default - No record is made. Point the name at `domain.regionalDomainName` yourself.
   */
  readonly hostedZone?: IHostedZone;
}

/** Any string or number here can be a token, such as the value of a `CfnParameter`. */
export interface PasslineProps {
  /**
   * `public` lets anyone play and read without a key.
   *
   * @default 'private'
   */
  readonly access?: 'private' | 'public';

  /**
   * The IANA name of the zone in which days, weeks and months begin, such as `Australia/Sydney`.
   * It can be changed at any time.
   *
   * @default 'UTC'
   */
  readonly timeZone?: string;

  /**
   * A whole number of days, from 1. A game is deleted within two days of reaching that age. This
   * covers the games that are already stored, and cannot be undone.
   *
   * @default - No game is ever deleted.
   */
  readonly keepDays?: number;

  /**
   * The language that chat answers in: `en`, `es`, `pt` or `ru`, in any case and with any region.
   *
   * @default 'en'
   */
  readonly chatLanguage?: string;

  /**
   * Requests a second, from 1 to 9999, shared by all callers. API Gateway may allow this much on
   * each of the five routes. A burst may be twice as many, up to 1,250. With a token, the burst
   * equals the rate.
   *
   * @default 50
   */
  readonly rateLimit?: number;

  /**
   * Where the alarms are sent.
   *
   * @default - The alarms tell nobody.
   */
  readonly alarmEmail?: string;

  /**
   * A table with Passline's key and indexes, such as a kept or restored one, in the stack's own
   * account and region. The functions may use its `encryptionKey`, if it has one.
   *
   * @default - A new table, which outlives the stack.
   */
  readonly table?: ITable;

  /**
   * The KMS key, or its alias, for a new table. It cannot be given with `table`.
   *
   * @default - A key that AWS owns.
   */
  readonly encryptionKey?: IKey;

  /**
   * How long the access log and the functions' logs are kept.
   *
   * @default RetentionDays.ONE_MONTH
   */
  readonly logRetention?: RetentionDays;

  /**
   * An address of your own for the service.
   *
   * @default - Only the address that API Gateway gives.
   */
  readonly domain?: PasslineDomain;

  /**
   * What this deployment is called in its metrics and its access log: up to 64 letters, digits
   * or `-`. No other Passline in the account and region may have the same.
   *
   * @default - A unique name, made from the stack's name and the construct's path.
   */
  readonly stage?: string;
}
