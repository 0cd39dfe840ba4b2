import { PasslineError } from './passline-error.js';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(hostname);
}

/** A service's address as people paste it, made into a base without a final slash. */
export function serviceUrl(typed: string | URL, name = 'The URL'): string {
  const text = String(typed ?? '').trim();
  const scheme = isLoopback(text.replace(/(:\d+)?(\/.*)?$/, '')) ? 'http' : 'https';
  const whole = text.includes('://') ? text : `${scheme}://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const message = `${name} must be an http or https address, without a user name or password.`;
    throw new PasslineError(message, { code: 'invalid_request' });
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
