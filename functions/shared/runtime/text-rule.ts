/** What the text of a setting has to look like. */
export interface TextRule {
  shape: { test(text: string): boolean };
  /** Completes the sentence "NAME must be …". */
  wording: string;
}

/** Returns the text if it fits the rule. Otherwise, throws an error that names the setting. */
export function checked(name: string, text: string, { shape, wording }: TextRule): string {
  if (shape.test(text)) return text;
  throw new Error(`${name} must be ${wording}, not ${JSON.stringify(text)}.`);
}
