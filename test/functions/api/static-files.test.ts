import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { STATIC_FILES } from '../../../functions/api/static-files.js';
import { staticFolderFromSource } from '../../support/page.js';
import { startService } from '../../support/service.js';

const staticFolder = staticFolderFromSource();

/** Unlike fetch, this adds no Accept-Encoding and decodes nothing. */
async function raw(url, headers = {}, method = 'GET') {
  const response = await new Promise((resolve, reject) => {
    request(url, { method, headers }, resolve).on('error', reject).end();
  });
  return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync, identity: (bytes) => bytes };

it.each(STATIC_FILES)('serves $path in each encoding, under a tag for each', async (served) => {
  const { url } = await startService({ staticFolder, access: 'private' });
  const plain = readFileSync(`${staticFolder}/${served.file}`);
  const tags = new Set();
  for (const [encoding, decode] of Object.entries(DECODERS)) {
    const { status, headers, bytes } = await raw(url + served.path, {
      'accept-encoding': encoding,
    });
    expect(status).toBe(200);
    expect(decode(bytes).equals(plain)).toBe(true);
    expect(bytes.length < plain.length).toBe(encoding !== 'identity');
    expect(headers).toMatchObject({
      'content-type': served.type,
      'content-length': String(bytes.length),
      'cache-control': 'no-cache',
      vary: 'Accept-Encoding',
      etag: expect.stringMatching(/^"\w+"$/),
    });
    tags.add(headers.etag);
  }
  expect(tags.size).toBe(3);
});

it.each([
  [undefined, undefined],
  ['', undefined],
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['GZIP', 'gzip'],
  ['br;q=0.5, gzip', 'gzip'],
  ['br;q=0, *', 'gzip'],
  ['*', 'br'],
  ['gzip;q=0', undefined],
  ['gzip;q=0.5, identity', undefined],
  ['zstd, identity;q=0', undefined],
  ['constructor, ;;=,', undefined],
])('answers Accept-Encoding %j with the encoding %s', async (accepted, encoding) => {
  const { url } = await startService({ staticFolder });
  const asked = accepted === undefined ? {} : { 'accept-encoding': accepted };
  const { status, headers } = await raw(`${url}/openapi.json`, asked);
  expect([status, headers['content-encoding']]).toEqual([200, encoding]);
});

it('answers 304 to a caller that has the same bytes, and to no other', async () => {
  const { url } = await startService({ staticFolder });
  const ask = (tags, encoding = 'gzip', path = '/page.js') =>
    raw(url + path, { 'accept-encoding': encoding, 'if-none-match': tags });
  const { etag } = (await ask('"old"')).headers;

  for (const tags of [etag, `W/${etag}`, `"old", ${etag}`, '*']) {
    const { status, headers, bytes } = await ask(tags);
    expect([status, bytes.length, headers['content-length']]).toEqual([304, 0, undefined]);
    expect(headers).toMatchObject({ etag, vary: 'Accept-Encoding', 'cache-control': 'no-cache' });
  }
  expect((await ask('"old"')).status).toBe(200);
  expect((await ask(etag, 'br')).status).toBe(200);
  expect((await ask(etag, 'gzip', '/page.css')).status).toBe(200);
});

it('answers HEAD with the headers of GET', async () => {
  const { url } = await startService({ staticFolder });
  const asked = { 'accept-encoding': 'br' };
  const { etag } = (await raw(url, asked)).headers;
  const { status, headers, bytes } = await raw(url, asked, 'HEAD');
  expect([status, bytes.length]).toEqual([200, 0]);
  expect(headers).toMatchObject({ etag, 'content-encoding': 'br' });
  expect((await raw(url, { ...asked, 'if-none-match': etag }, 'HEAD')).status).toBe(304);
});

it('leaves the page, the OpenAPI document and the health check open on a private service', async () => {
  const { get } = await startService({ staticFolder, access: 'private' });
  for (const path of [
    '/?room=den',
    '/page.js',
    '/page.css',
    '/icon.svg',
    '/openapi.json',
    '/health',
  ]) {
    expect((await get(path)).status).toBe(200);
  }
});
