import type { Runtime } from '../runtime/runtime.js';
import type { HttpRequest } from './request.js';

const HOST = /^([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?$/i;

/** Each proxy adds its own value, so the first is the one that the caller used. */
const firstOf = (header: string | undefined): string => header?.split(',')[0]?.trim() ?? '';

export function addressOf(
  { headers, domainName }: HttpRequest,
  { settings, isLocal }: Runtime,
): string {
  if (settings.publicUrl) return settings.publicUrl;
  if (!isLocal) return `https://${domainName}`;
  // Behind a tunnel, only the headers give the address. A forged one misleads only its sender.
  const host = [headers['x-forwarded-host'], headers.host]
    .map(firstOf)
    .find((name) => HOST.test(name));
  const scheme = firstOf(headers['x-forwarded-proto']).toLowerCase() === 'https' ? 'https' : 'http';
  return `${scheme}://${host ?? domainName}`;
}
