// Bundled in place of the SDK's credential chain.

/** Lambda gives a function its credentials in the environment, so no profile or SSO is needed. */
export const defaultProvider = () => async (): Promise<object> => {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = process.env;
  if (!accessKeyId || !secretAccessKey) throw new Error('No AWS credentials are set');
  return { accessKeyId, secretAccessKey, sessionToken: process.env.AWS_SESSION_TOKEN };
};
