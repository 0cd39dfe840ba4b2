import { RemovalPolicy } from 'aws-cdk-lib';
import {
  type Attribute,
  AttributeType,
  BillingMode,
  type ITable,
  Table,
} from 'aws-cdk-lib/aws-dynamodb';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { Construct } from 'constructs';
import { EXPIRY, INDEXES, PARTITION_KEY, POSITION } from '../functions/shared/store/definition.js';

const text = (name: string): Attribute => ({ name, type: AttributeType.STRING });

export function gamesTable(scope: Construct, encryptionKey: IKey | undefined): ITable {
  const table = new Table(scope, 'Table', {
    partitionKey: text(PARTITION_KEY),
    billingMode: BillingMode.PAY_PER_REQUEST,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    encryptionKey,
    timeToLiveAttribute: EXPIRY,
    removalPolicy: RemovalPolicy.RETAIN,
  });
  for (const { name, partitionKey } of INDEXES) {
    table.addGlobalSecondaryIndex({
      indexName: name,
      partitionKey: text(partitionKey),
      sortKey: text(POSITION),
    });
  }
  return table;
}
