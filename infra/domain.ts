import { Token } from 'aws-cdk-lib';
import { DomainName } from 'aws-cdk-lib/aws-apigatewayv2';
import { ARecord, RecordTarget } from 'aws-cdk-lib/aws-route53';
import { ApiGatewayv2DomainProperties } from 'aws-cdk-lib/aws-route53-targets';
import type { Construct } from 'constructs';
import type { PasslineDomain } from './props.js';

/** DNS allows capitals and a final dot, but API Gateway allows neither. */
export function hostName(typed: string): string {
  return (Token.isUnresolved(typed) ? String(typed) : typed.toLowerCase()).replace(/\.$/, '');
}

export function customDomain(
  scope: Construct,
  { name, certificate, hostedZone }: PasslineDomain,
): DomainName {
  const domain = new DomainName(scope, 'Domain', { domainName: hostName(name), certificate });
  if (hostedZone) {
    const { regionalDomainName, regionalHostedZoneId } = domain;
    new ARecord(scope, 'DomainRecord', {
      zone: hostedZone,
      // Without the final dot, CDK would add the zone's name to a name that is still a token.
      recordName: `${hostName(name)}.`,
      target: RecordTarget.fromAlias(
        new ApiGatewayv2DomainProperties(regionalDomainName, regionalHostedZoneId),
      ),
    });
  }
  return domain;
}
