// The rules that the construct's props and the app's `-c` options have in common, beyond the
// functions' own settings.
import type { TextRule } from '../functions/shared/runtime/text-rule.js';
import { hostName } from './domain.js';

const HOST = /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

export const RATE_LIMIT: TextRule = {
  shape: /^[1-9]\d{0,3}$/,
  wording: 'a whole number from 1 to 9999',
};

export const EMAIL: TextRule = { shape: /^[^@\s]+@[^@\s]+$/, wording: 'an e-mail address' };

export const HOST_NAME: TextRule = {
  shape: { test: (text) => HOST.test(hostName(text)) },
  wording: 'a host name, such as dice.example.com',
};
