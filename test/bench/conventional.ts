// The usual way to write this function, for comparison. It only plays and puts.
import { Logger } from '@aws-lambda-powertools/logger';
import { injectLambdaContext } from '@aws-lambda-powertools/logger/middleware';
import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import { logMetrics } from '@aws-lambda-powertools/metrics/middleware';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, PutCommand } from '@aws-sdk/lib-dynamodb';
import middy from '@middy/core';
import { playFor } from './rival-game.js';

const logger = new Logger({ serviceName: 'conventional' });
const metrics = new Metrics({ namespace: 'Bench', serviceName: 'conventional' });
const documents = DynamoDBDocumentClient.from(new DynamoDBClient());

export const handler = middy(async (event) => {
  const { game, fields } = playFor(event);
  await documents.send(
    new PutCommand({
      TableName: process.env.TABLE_NAME,
      Item: fields,
      ConditionExpression: 'attribute_not_exists(pk)',
    }),
  );
  logger.info('Played', { outcome: game.outcome });
  metrics.addMetric('Games', MetricUnit.Count, 1);
  return { statusCode: 201, body: JSON.stringify(game) };
})
  .use(injectLambdaContext(logger))
  .use(logMetrics(metrics));
