// The entry of `passline/cdk`.
import { Names, Stack, Token } from 'aws-cdk-lib';
import type { HttpApi, IDomainName } from 'aws-cdk-lib/aws-apigatewayv2';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import type { FunctionName } from '../functions/shared/function-names.js';
import { Alarms } from './alarms.js';
import { errorsInProps } from './check-props.js';
import { customDomain, hostName } from './domain.js';
import { gamesTable } from './games-table.js';
import { Gateway } from './gateway.js';
import type { PasslineProps } from './props.js';
import { apiKeySecret, platformSecrets } from './secrets.js';
import { ServiceFunction } from './service-function.js';

export type { PasslineDomain, PasslineProps } from './props.js';

const UNIQUE_NAME = { maxLength: 64, separator: '-', allowedSpecialCharacters: '-' };

/** The whole service: an HTTP API, three functions, a table, four secrets, logs and alarms. */
export class Passline extends Construct {
  /** Where the service and its page are, without a final slash. */
  readonly url: string;
  readonly api: HttpApi;
  readonly table: ITable;
  /** The generated key, which may do everything. */
  readonly apiKey: ISecret;
  /** The custom domain, if there is one. Its name must resolve to `regionalDomainName`. */
  readonly domain: IDomainName | undefined;
  /** The value of the `Stage` dimension in this deployment's metrics. */
  readonly stage: string;

  constructor(scope: Construct, id: string, props: PasslineProps = {}) {
    super(scope, id);
    const errors = errorsInProps(props, Stack.of(this));
    if (errors.length > 0) throw new Error(`Passline at ${this.node.path}: ${errors.join(' ')}`);

    const { access = 'private', rateLimit = 50, logRetention = RetentionDays.ONE_MONTH } = props;
    const stage = props.stage ?? Names.uniqueResourceName(this, UNIQUE_NAME);
    this.refuseTwinOf(stage);
    this.stage = stage;

    const table = props.table ?? gamesTable(this, props.encryptionKey);
    this.table = table;
    this.domain = props.domain && customDomain(this, props.domain);
    const publicUrl = props.domain && `https://${hostName(props.domain.name)}`;
    // Named one by one, since spreading would lose a prop that is a getter.
    const { timeZone, keepDays, chatLanguage, alarmEmail } = props;
    const chosen = { timeZone, keepDays, chatLanguage, alarmEmail };
    const shared = { ...chosen, table, stage, access, rateLimit, publicUrl, logRetention };
    const gateway = new Gateway(this, 'Gateway', shared, this.domain);
    this.api = gateway.api;
    this.url = publicUrl ?? this.api.apiEndpoint;

    this.apiKey = apiKeySecret(this);
    const key = { 'api-key': this.apiKey.secretArn };
    const chatSecrets = { ...key, ...platformSecrets(this, this.api.apiId) };
    const functions: Record<FunctionName, ServiceFunction> = {
      api: new ServiceFunction(this, 'Api', { ...shared, name: 'api', secretArns: key }),
      chat: new ServiceFunction(this, 'Chat', { ...shared, name: 'chat', secretArns: chatSecrets }),
      mcp: new ServiceFunction(this, 'Mcp', { ...shared, name: 'mcp', secretArns: key }),
    };
    gateway.routeTo(functions);
    const expiry = keepDays
      ? new ServiceFunction(this, 'Expiry', { ...shared, name: 'expiry', secretArns: {} })
      : undefined;
    new Alarms(this, 'Alarms', { ...shared, gateway, functions, expiry });
  }

  /**
   * Two with the same stage would share metrics, and both try to create one access log. Only this
   * stack is searched, because another may be deployed to a different account or region.
   */
  private refuseTwinOf(stage: string): void {
    const twin = Stack.of(this)
      .node.findAll()
      .find((other) => other instanceof Passline && other.stage === stage);
    if (!twin) return;
    const shown = Token.isUnresolved(stage) ? 'token' : `"${stage}"`;
    throw new Error(`Passline at ${this.node.path}: stage ${shown} is ${twin.node.path}'s too.`);
  }
}
