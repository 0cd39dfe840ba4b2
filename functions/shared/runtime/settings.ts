// The construct checks a plain value against these rules. A function checks again when it starts,
// because a value that came from a CloudFormation token was not known at synthesis.
import type { TextRule } from './text-rule.js';

export const ACCESS: TextRule = { shape: /^(private|public)$/, wording: '"private" or "public"' };

export const STAGE: TextRule = {
  shape: /^[A-Za-z\d-]{1,64}$/,
  wording: 'up to 64 letters, digits or "-"',
};
