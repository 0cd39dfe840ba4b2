import { Duration, Token, Validations } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import {
  type CorsHttpMethod,
  HttpApi,
  HttpRoute,
  HttpRouteKey,
  type IDomainName,
  LogGroupLogDestination,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { LogGroup } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import { type FunctionName, PREFIXED_FUNCTIONS } from '../functions/shared/function-names.js';
import { CORS } from '../functions/shared/http/cors.js';
import { disposableLogs } from './log-group.js';
import type { Deployment, ServiceFunction } from './service-function.js';

/** The lowest default quota of any region. A burst above the account's quota fails the deploy. */
const MAX_BURST = 1250;

/** CloudFormation has no arithmetic, so a rate that is a token is also the burst. */
const burstFor = (rate: number): number =>
  Token.isUnresolved(rate) ? rate : Math.min(2 * rate, MAX_BURST);

/** No field holds a caller's own text, such as the path, because API Gateway does not escape it. */
const ACCESS_LOG = {
  requestId: '$context.requestId',
  time: '$context.requestTime',
  ip: '$context.identity.sourceIp',
  route: '$context.routeKey',
  status: '$context.status',
  latencyMs: '$context.responseLatency',
  error: '$context.error.responseType',
};

export class Gateway extends Construct {
  readonly api: HttpApi;
  readonly accessLog: LogGroup;

  constructor(scope: Construct, id: string, props: Deployment, domain?: IDomainName) {
    super(scope, id);
    const { stage, rateLimit, logRetention } = props;

    // Outside /aws/vendedlogs/, AWS adds each log group to one policy for the whole account. Once
    // that policy reaches its size limit, deploys fail.
    this.accessLog = disposableLogs(this, logRetention, `/aws/vendedlogs/passline/${stage}/access`);
    this.api = new HttpApi(this, 'HttpApi', {
      apiName: `Passline-${stage}`,
      createDefaultStage: false,
      corsPreflight: {
        allowOrigins: [CORS.origin],
        allowMethods: CORS.methods as CorsHttpMethod[],
        allowHeaders: CORS.allowHeaders,
        exposeHeaders: CORS.exposeHeaders,
        maxAge: Duration.seconds(CORS.maxAgeSeconds),
      },
    });
    this.api.addStage('Stage', {
      // A named stage would put its name in front of every path.
      stageName: '$default',
      autoDeploy: true,
      throttle: { rateLimit, burstLimit: burstFor(rateLimit) },
      domainMapping: domain && { domainName: domain },
      accessLogSettings: {
        destination: new LogGroupLogDestination(this.accessLog),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-APIG4',
      reason: 'The functions check the key and the signatures: an authorizer never sees a body.',
    });
  }

  /** Each route takes any HTTP method, so that the function can answer a wrong one with a 405. */
  routeTo(functions: Record<FunctionName, ServiceFunction>): void {
    const integrationOf = (name: FunctionName): HttpLambdaIntegration =>
      new HttpLambdaIntegration(name, functions[name].lambda);

    new HttpRoute(this, 'DefaultRoute', {
      httpApi: this.api,
      routeKey: HttpRouteKey.DEFAULT,
      integration: integrationOf('api'),
    });
    for (const name of PREFIXED_FUNCTIONS) {
      const integration = integrationOf(name);
      for (const path of [`/${name}`, `/${name}/{proxy+}`])
        this.api.addRoutes({ path, integration });
    }
  }
}
