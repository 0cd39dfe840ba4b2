// What the construct's props and the app's `-c` options both have to look like.
import { readZoneName, ZONE_RULE } from '../lib/model/time-zone.js';
import { STAGE_NAME } from './deployment-names.js';

export interface TextRule {
  shape: { test(text: string): boolean };
  /** Follows "must be". */
  wording: string;
}

export const STAGE: TextRule = {
  shape: STAGE_NAME,
  wording: 'up to 32 lower-case letters, digits or "-"',
};

export const RATE_LIMIT: TextRule = {
  shape: /^[1-9]\d{0,3}$/,
  wording: 'a whole number from 1 to 9999',
};

export const TIME_ZONE: TextRule = {
  shape: { test: (text) => readZoneName(text) !== undefined },
  wording: ZONE_RULE,
};

export const EMAIL: TextRule = { shape: /^[^@\s]+@[^@\s]+$/, wording: 'an e-mail address' };

export const HOST_NAME: TextRule = {
  shape: /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/,
  wording: 'a host name in lower case, such as dice.example.com',
};
