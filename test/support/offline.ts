/** The environment with the developer's AWS account and Passline settings shut out. */
export function offlineEnvironment() {
  const foreign =
    /^(AWS_|CDK_|PASSLINE_|SLACK_|DISCORD_|TELEGRAM_)|^(PORT|HOST|DATA_DIR|API_KEY|ACCESS|TIME_ZONE|KEEP_DAYS|CHAT_LANGUAGE|PUBLIC_URL)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    // CDK's own check of a template takes seconds to load. The tests of an install turn it on again.
    CDK_VALIDATION: 'false',
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'dummy',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  };
}
