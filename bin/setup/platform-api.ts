import { UsageError } from '../arguments.js';
import type { Target } from './target.js';

/** A secret from the environment. A dry run gets "$VARIABLE", so it needs and prints no secret. */
export function secretFrom(
  variable: string,
  { dryRun }: Target,
  shape: RegExp,
  where: string,
): string {
  if (dryRun) return `$${variable}`;
  const secret = process.env[variable]?.trim() ?? '';
  if (shape.test(secret)) return secret;
  throw new UsageError(`${variable} is ${secret ? 'malformed' : 'not set'}. ${where}`);
}

export class PlatformApi {
  readonly transcript: string[] = [];

  constructor(
    private readonly name: string,
    private readonly target: Target,
    private readonly secrets: string[],
    private readonly headers = {},
  ) {}

  /** A GET, or with a body a POST. A dry run has no answer. */
  async call<Answer>(url: string, body?: object): Promise<Answer | undefined> {
    const method = body ? 'POST' : 'GET';
    if (this.target.dryRun) {
      const shown = body ? JSON.stringify(body, null, 2).split('\n') : [];
      this.transcript.push(`Would send: ${method} ${url}`, ...shown, '');
      return undefined;
    }

    const headers = { ...this.headers, 'content-type': 'application/json' };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const signal = AbortSignal.timeout(15_000);
    // The cause is dropped, since it may quote an address that holds a token.
    const response = await fetch(url, { ...request, redirect: 'error', signal }).catch(() => {
      throw new Error(`${this.name} cannot be reached.`);
    });
    const text = await response.text();
    if (response.ok) return JSON.parse(text);
    const reason = this.secrets.reduce((said, secret) => said.replaceAll(secret, '…'), text);
    throw new Error(`${this.name} refused (HTTP ${response.status}): ${reason.slice(0, 300)}`);
  }
}
