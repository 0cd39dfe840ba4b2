import { RemovalPolicy } from 'aws-cdk-lib';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

export function disposableLogs(
  scope: Construct,
  retention: RetentionDays,
  logGroupName?: string,
): LogGroup {
  return new LogGroup(scope, 'Logs', {
    logGroupName,
    retention,
    removalPolicy: RemovalPolicy.DESTROY,
  });
}
