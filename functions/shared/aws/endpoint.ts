/** A service's URL: from the SDK's AWS_ENDPOINT_URL variables, or else the function's region. */
export function endpointOf(service: 'DYNAMODB' | 'SECRETS_MANAGER'): URL {
  const { env } = process;
  const host = `${service.replace('_', '').toLowerCase()}.${env.AWS_REGION}.${env.URL_SUFFIX ?? 'amazonaws.com'}`;
  return new URL(env[`AWS_ENDPOINT_URL_${service}`] ?? env.AWS_ENDPOINT_URL ?? `https://${host}`);
}
