import { DEFAULT_STAGE, platformSecretName, stackName } from '../../infra/deployment-names.js';
import type { Platform } from '../../lib/model/names.js';
import type { Catalogue } from '../../lib/text/english.js';

export interface Target {
  url: string;
  /** From --stage: which of the CDK app's stacks is behind the URL. */
  stage: string | undefined;
  dryRun: boolean;
  /** The language of the platform's menu. */
  say: Catalogue;
}

const API_GATEWAY_HOST = /^(\w+)\.execute-api\.([\w-]+)\.amazonaws\.com(\.cn)?$/;

/** Shell text for the id of the API at the root of a custom domain, whichever stack it is in. */
function apiIdOfDomain(hostname: string): string {
  const query = `"Items[?not_null(ApiMappingKey, '')==''].ApiId"`;
  return `$(aws apigatewayv2 get-api-mappings --domain-name ${hostname} --query ${query} --output text)`;
}

function apiIdOfStage(stage: string): string {
  const query = `"Stacks[0].Outputs[?OutputKey=='ApiId'].OutputValue"`;
  return `$(aws cloudformation describe-stacks --stack-name ${stackName(stage)} --query ${query} --output text)`;
}

/**
 * The command that stores a platform's secret. `value` is shell text, so that a secret is named by
 * its variable and never shown; `localVariables` names what the local service needs.
 */
export function storeSecretLines(
  { url, stage }: Target,
  platform: Platform,
  { value, localVariables }: { value: string; localVariables: string },
): string[] {
  const put = (where: string): string =>
    `   aws secretsmanager put-secret-value ${where} --secret-string "${value}"`;

  const { hostname } = new URL(url);
  const [, apiId, region] = API_GATEWAY_HOST.exec(hostname) ?? [];
  if (apiId) return [put(`--region ${region} --secret-id ${platformSecretName(apiId, platform)}`)];

  const putAfter = (lookUp: string): string =>
    put(`--secret-id "${platformSecretName(lookUp, platform)}"`);
  const byDomain = [
    putAfter(apiIdOfDomain(hostname)),
    `   Or, if this address is a proxy of your own in front of the stack ${stackName(DEFAULT_STAGE)}:`,
  ];
  return [
    ...(stage ? [] : byDomain),
    putAfter(apiIdOfStage(stage ?? DEFAULT_STAGE)),
    '   Or, if this address leads to a service on your own machine, set these in its .env:',
    `   API_KEY, ${localVariables}`,
    '   Then restart it with "npm start" or, if it is installed, "npx passline serve --env".',
  ];
}
