// What is bundled in place of the SDK's packages that a function would load and never use.

interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken: string | undefined;
}

/** Lambda gives a function its credentials in the environment, so no profile or SSO is needed. */
export function defaultProvider(): () => Promise<Credentials> {
  return async () => {
    const { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN } = process.env;
    if (!AWS_ACCESS_KEY_ID || !AWS_SECRET_ACCESS_KEY) throw new Error('No AWS credentials are set');
    return {
      accessKeyId: AWS_ACCESS_KEY_ID,
      secretAccessKey: AWS_SECRET_ACCESS_KEY,
      sessionToken: AWS_SESSION_TOKEN,
    };
  };
}

/** The client is given our own request handler, whose answers are already whole. */
export const NodeHttpHandler = { create: (given: unknown): unknown => given };
export const streamCollector = undefined;

/** Endpoint discovery is off. */
export const resolveEndpointDiscoveryConfig = (config: unknown): unknown => config;
export const NODE_ENDPOINT_DISCOVERY_CONFIG_OPTIONS = {};
