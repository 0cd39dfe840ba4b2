// What is bundled in place of the SDK's packages that a function would load and never use.

/** Lambda gives a function its credentials in the environment, so no profile or SSO is needed. */
export const defaultProvider = () => async (): Promise<object> => {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = process.env;
  if (!accessKeyId || !secretAccessKey) throw new Error('No AWS credentials are set');
  return { accessKeyId, secretAccessKey, sessionToken: process.env.AWS_SESSION_TOKEN };
};

/** Endpoint discovery is off. */
export const resolveEndpointDiscoveryConfig = (config: unknown): unknown => config;
export const NODE_ENDPOINT_DISCOVERY_CONFIG_OPTIONS = {};
