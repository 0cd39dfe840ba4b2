import { Aws, Duration, Token, Tokenization, Validations } from 'aws-cdk-lib';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import type { BundleName } from '../functions/shared/function-names.js';
import {
  REQUEST_BUDGET_MS,
  type SecretName,
  secretVariable,
} from '../functions/shared/runtime/runtime.js';
import { BY_ROOM, INDEXES } from '../functions/shared/store/definition.js';
import { EXPIRY_EVERY_MS } from '../lib/model/keep-days.js';
import { readZoneName, UTC } from '../lib/model/time-zone.js';
import { bundleFolder } from './bundle-folder.js';
import { allowKey } from './key-access.js';
import { disposableLogs } from './log-group.js';
import type { PasslineProps } from './props.js';

/** Every function saves counts of games, which takes all three of these calls. */
const ITEM_CALLS = ['GetItem', 'PutItem', 'BatchWriteItem'];

/** The props, with their defaults filled in. */
export type Deployment = PasslineProps &
  Required<Pick<PasslineProps, 'table' | 'stage' | 'access' | 'rateLimit' | 'logRetention'>>;

export interface ServiceFunctionProps extends Deployment {
  name: BundleName;
  publicUrl: string | undefined;
  secretArns: Partial<Record<SecretName, string>>;
}

/** The id tells a function that the zone is already checked. A token goes without one. */
function zoneVariables(typed: string = UTC.name): Record<string, string> {
  const zone = Token.isUnresolved(typed) ? undefined : readZoneName(typed);
  if (!zone) return { TIME_ZONE: typed };
  return zone.name === UTC.name ? {} : { TIME_ZONE: zone.name, TIME_ZONE_ID: zone.id };
}

export class ServiceFunction extends Construct {
  readonly lambda: Lambda;

  constructor(scope: Construct, id: string, props: ServiceFunctionProps) {
    super(scope, id);
    const { name, table, keepDays, chatLanguage, publicUrl, secretArns } = props;
    const isJob = name === 'expiry';

    const logGroup = disposableLogs(this, props.logRetention);
    const role = new Role(this, 'Role', {
      assumedBy: new ServicePrincipal('lambda.amazonaws.com'),
    });
    const allow = (actions: string[], resources: string[]): void => {
      role.addToPolicy(new PolicyStatement({ actions, resources }));
    };
    allow(['logs:CreateLogStream', 'logs:PutLogEvents'], [logGroup.logGroupArn]);
    allow(
      ITEM_CALLS.map((call) => `dynamodb:${call}`),
      [table.tableArn],
    );
    // MCP has no tool that changes a room.
    if (name !== 'mcp') allow(['dynamodb:UpdateItem'], [table.tableArn]);
    // Only the API and the expiry job delete without a marker, and list the rooms, which takes a scan.
    if (isJob || name === 'api') {
      allow(['dynamodb:DeleteItem'], [table.tableArn]);
      allow(['dynamodb:Scan'], [`${table.tableArn}/index/${BY_ROOM.name}`]);
    }
    allow(
      ['dynamodb:Query'],
      (isJob ? [BY_ROOM] : INDEXES).map((index) => `${table.tableArn}/index/${index.name}`),
    );
    if (!isJob) allow(['secretsmanager:GetSecretValue'], Object.values(secretArns));
    if (table.encryptionKey) allowKey(role, table.encryptionKey);

    this.lambda = new Lambda(this, 'Function', {
      code: Code.fromAsset(bundleFolder(name)),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      // Lambda gives CPU in proportion to memory. A cold start must fit a chat's three seconds.
      memorySize: 1024,
      timeout: isJob ? Duration.minutes(15) : Duration.millis(REQUEST_BUDGET_MS + 5000),
      role,
      logGroup,
      environment: {
        TABLE_NAME: table.tableName,
        STAGE: props.stage,
        ACCESS: props.access,
        URL_SUFFIX: Aws.URL_SUFFIX,
        ...zoneVariables(props.timeZone),
        ...(keepDays && { KEEP_DAYS: Tokenization.stringifyNumber(keepDays) }),
        ...(chatLanguage && { CHAT_LANGUAGE: chatLanguage }),
        ...(publicUrl && { PUBLIC_URL: publicUrl }),
        ...Object.fromEntries(
          Object.entries(secretArns).map(([secret, arn]) => [
            secretVariable(secret as SecretName),
            arn,
          ]),
        ),
      },
    });
    if (isJob) {
      const schedule = Schedule.rate(Duration.millis(EXPIRY_EVERY_MS));
      new Rule(this, 'Schedule', { schedule, targets: [new LambdaFunction(this.lambda)] });
    }
    Validations.of(this.lambda).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'Node 24 is a long-term release, and the one that the tests run on.',
    });
  }
}
