import { readFileSync } from 'node:fs';
import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { stackName } from './deployment-names.js';
import { readOptions } from './options.js';
import { PasslineStack } from './stack.js';

const app = new App();
// The decoder drops a byte order mark, as CDK does.
const cdkJson = JSON.parse(new TextDecoder().decode(readFileSync('cdk.json')));
const options = readOptions(app.node.getAllContext(), cdkJson.context);
export const stack = new PasslineStack(app, stackName(options.stage), options);
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
