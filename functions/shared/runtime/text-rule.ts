export interface TextRule {
  shape: { test(text: string): boolean };
  /** Completes the sentence "NAME must be …". */
  wording: string;
}

export function checked(name: string, text: string, { shape, wording }: TextRule): string {
  if (shape.test(text)) return text;
  throw new Error(`${name} must be ${wording}, not ${JSON.stringify(text)}.`);
}
