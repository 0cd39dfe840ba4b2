import { Duration, Stack } from 'aws-cdk-lib';
import {
  Alarm,
  type IMetric,
  MathExpression,
  Metric,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { FilterPattern } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import { METRIC_NAMESPACE } from '../functions/shared/runtime/runtime.js';
import { INDEXES } from '../functions/shared/store/definition.js';
import type { Gateway } from './gateway.js';
import type { Deployment, ServiceFunction } from './service-function.js';

export interface AlarmsProps extends Deployment {
  gateway: Gateway;
  functions: Record<string, ServiceFunction>;
  expiry: ServiceFunction | undefined;
}

const SUM = { statistic: 'Sum' };

function total(metrics: IMetric[]): IMetric {
  const usingMetrics = Object.fromEntries(metrics.map((metric, at) => [`m${at}`, metric]));
  return new MathExpression({ expression: `SUM([${Object.keys(usingMetrics)}])`, usingMetrics });
}

export class Alarms extends Construct {
  constructor(scope: Construct, id: string, props: AlarmsProps) {
    super(scope, id);
    const { gateway, functions, expiry, table, stage, alarmEmail: email } = props;
    const action = email ? new SnsAction(this.topicFor(email)) : undefined;
    const alarm = (name: string, alarmDescription: string, metric: IMetric): void => {
      const created = new Alarm(this, name, {
        alarmDescription,
        metric,
        threshold: 1,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      });
      if (action) created.addAlarmAction(action);
    };

    const answered = (name: string, metric: string, statuses: string[]): IMetric => {
      const patterns = statuses.map((status) => FilterPattern.stringValue('$.status', '=', status));
      const names = { metricNamespace: METRIC_NAMESPACE, metricName: `${metric}-${stage}` };
      const filterPattern = FilterPattern.any(...patterns);
      return gateway.accessLog.addMetricFilter(name, { filterPattern, ...names }).metric(SUM);
    };
    // An HTTP API has no metric for 429s, so they are counted in the access log, which can miss some.
    const refused = answered('Throttled', 'GatewayThrottles', ['429']);
    // The API's own 5xx metric is not used, since it includes the harmless 503 "still counting".
    // The Failures and FunctionThrottles alarms cover every other 503.
    const broken = answered('ServerErrors', 'ServerErrors', ['500', '502', '504']);
    const ours = { namespace: METRIC_NAMESPACE, dimensionsMap: { Stage: stage } };
    const errors = new Metric({ ...ours, metricName: 'Errors', ...SUM });

    alarm('ServerErrors', 'The API answered 500, 502 or 504.', broken);
    alarm('Failures', 'A request failed, even if a chat got a 200.', errors);
    alarm('GatewayThrottles', 'Requests went over the rate limit.', refused);
    const lambdas = [...Object.values(functions), expiry].flatMap((one) => one?.lambda ?? []);
    alarm(
      'FunctionThrottles',
      'Lambda ran out of concurrency.',
      total(lambdas.map((lambda) => lambda.metricThrottles(SUM))),
    );
    if (expiry) {
      // Lambda dates an error at the start of its run, which a five-minute period has left behind.
      const failedRuns = expiry.lambda.metricErrors({ ...SUM, period: Duration.hours(1) });
      alarm('ExpiryFailures', 'Deleting old games failed, or ran out of time.', failedRuns);
    }
    // The ThrottledRequests metric misses a batch that is only partly throttled. These two metrics
    // do not, but the table and each index report them separately.
    const parts = [{}, ...INDEXES.map(({ name }) => ({ GlobalSecondaryIndexName: name }))];
    const throttles = ['ReadThrottleEvents', 'WriteThrottleEvents'].flatMap((name) =>
      parts.map((part) =>
        table.metric(name, { ...SUM, dimensionsMap: { TableName: table.tableName, ...part } }),
      ),
    );
    alarm('StoreThrottles', 'DynamoDB throttled a read or a write.', total(throttles));
  }

  private topicFor(email: string): Topic {
    const topic = new Topic(this, 'Topic', { enforceSSL: true });
    topic.addSubscription(new EmailSubscription(email));
    // `enforceSSL` replaces the topic's default policy, so alarms must be allowed to publish again.
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(this).account } },
      }),
    );
    return topic;
  }
}
