import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { stackName } from './deployment-names.js';
import { readOptions } from './options.js';
import { PasslineStack } from './stack.js';

const app = new App();
const options = readOptions(app.node.getAllContext());
export const stack = new PasslineStack(app, stackName(options.stage), options);
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
