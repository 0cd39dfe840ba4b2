// A first run needs no key. These rules keep that from opening anything else.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HttpRequest } from '../../functions/shared/http/request.js';
import { isLoopback } from '../../lib/client/service-url.js';
import { PLATFORMS } from '../../lib/model/names.js';
import { ServiceError } from '../../lib/model/service-error.js';

export const KEY_OR_PUBLIC = 'set API_KEY, or ACCESS=public to let anyone in';

const markerIn = (dataFolder: string): string => join(dataFolder, 'had-a-key');

export const hasHadKey = (dataFolder: string): boolean => existsSync(markerIn(dataFolder));

/** An empty file, so that even a full disk is likely to take it. */
export function rememberKey(dataFolder: string): void {
  if (!hasHadKey(dataFolder)) writeFileSync(markerIn(dataFolder), '', { flush: true });
}

const isLocalUrl = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);

const FORWARDING = /forwarded|^via$|-(real|client|connecting)-ip$/;

/** Another site's page can reach loopback through the operator's browser, and so can a proxy. */
export function refuseOtherSites({ path, headers, protocol }: HttpRequest): void {
  // A webhook is signed.
  if (PLATFORMS.some((platform) => path === `/chat/${platform}`)) return;
  // By default nginx adds no header. Before 1.29.7, it shows by speaking HTTP/1.0.
  const isProxied =
    protocol === 'HTTP/1.0' || Object.keys(headers).some((name) => FORWARDING.test(name));
  const urls = [headers.origin, headers.host && `http://${headers.host}`];
  if (!isProxied && urls.every((url) => !url || isLocalUrl(url))) return;
  throw new ServiceError(
    'forbidden',
    `This service has no key, so it answers no proxy and no other site. For those, ${KEY_OR_PUBLIC}.`,
  );
}
