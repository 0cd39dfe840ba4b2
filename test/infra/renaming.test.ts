// CloudFormation creates new resources before it deletes old ones. So a deploy fails if a resource
// with a new logical id has a name that a deployed one holds.
import { expect, it } from 'vitest';
import { Passline } from '../../infra/passline.js';
import { domainIn, newStack, synthesised, tableIn, zoneIn } from '../support/construct.js';

const NAME_OF = {
  'Logs::LogGroup': 'LogGroupName',
  'ApiGatewayV2::DomainName': 'DomainName',
  'Route53::RecordSet': 'Name',
  'SecretsManager::Secret': 'Name',
  'CloudWatch::Alarm': 'AlarmName',
  'Lambda::Function': 'FunctionName',
  'IAM::Role': 'RoleName',
};

function namesOf(id, hasStageAndDomain) {
  const stack = newStack();
  const named = { stage: 'prod', domain: { ...domainIn(stack), hostedZone: zoneIn(stack) } };
  new Passline(stack, id, { table: tableIn(stack), ...(hasStageAndDomain && named) });
  const { resources } = synthesised(stack);
  return Object.entries(NAME_OF).flatMap(([type, field]) =>
    resources(type).flatMap((resource) =>
      resource[field] ? { id: resource.id, name: JSON.stringify(resource[field]) } : [],
    ),
  );
}

const collisions = (deployed, next) =>
  next
    .filter(({ id, name }) => deployed.some((old) => old.name === name && old.id !== id))
    .map(({ name }) => JSON.parse(name));

it('needs the two deploys that the docs give to change its id, with a stage or a domain', () => {
  const [before, between, after] = [namesOf('Old', true), namesOf('New'), namesOf('New', true)];
  expect(collisions(before, after)).toEqual([
    '/aws/vendedlogs/passline/prod/access',
    'dice.example.com',
    'dice.example.com.',
  ]);
  expect([...collisions(before, between), ...collisions(between, after)]).toEqual([]);
});

it('needs one deploy without them', () => {
  expect(collisions(namesOf('Old'), namesOf('New'))).toEqual([]);
});
