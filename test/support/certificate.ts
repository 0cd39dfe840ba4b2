// A self-signed certificate for 127.0.0.1. Node has no way to make one, and tests need Node alone.
import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size =
    length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts) => der(0x30, ...parts);
const oid = (hex) => der(0x06, Buffer.from(hex, 'hex'));

const SHA256_WITH_RSA = sequence(oid('2a864886f70d01010b'), der(0x05));
const NAME = sequence(der(0x31, sequence(oid('550403'), der(0x0c, 'loopback'))));
const VALIDITY = sequence(der(0x17, '000101000000Z'), der(0x18, '99991231235959Z'));
const FOR_LOOPBACK = sequence(oid('551d11'), der(0x04, sequence(der(0x87, [127, 0, 0, 1]))));

/** `file` is for NODE_EXTRA_CA_CERTS, and the rest for a server. */
export function selfSigned(folder) {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const [version, serial] = [der(0xa0, der(0x02, [2])), der(0x02, [1])];
  const subjectKey = publicKey.export({ format: 'der', type: 'spki' });
  const extensions = der(0xa3, sequence(FOR_LOOPBACK));
  const signed = sequence(
    version,
    serial,
    SHA256_WITH_RSA,
    NAME,
    VALIDITY,
    NAME,
    subjectKey,
    extensions,
  );
  const signature = der(0x03, [0], sign('sha256', signed, privateKey));
  const cert = new X509Certificate(sequence(signed, SHA256_WITH_RSA, signature)).toString();
  const file = join(folder, 'loopback.pem');
  writeFileSync(file, cert);
  return { file, cert, key: privateKey.export({ format: 'pem', type: 'pkcs8' }) };
}
