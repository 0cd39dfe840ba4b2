// Reads a JSON file of any length as a stream, holding only one value at a time.
import type { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { getManyValues, none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { figure } from '../lib/text/phrases.js';

/** The longest game takes under 3,000 characters, so this leaves room for any indentation. */
const MOST_CHARACTERS = 100_000;

/** Something in the file is wrong. `place` is such as "Line 3", or "Line 1, game 57". */
export class BadContent extends Error {
  constructor(place: string, reason: string) {
    super(`${place}: ${reason} Mend it and import the file again, which skips what is stored.`);
  }
}

/** The file's text, cut after each newline and each "}", so that an error can be placed. */
async function* piecesOf(input: Readable): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  // Latin-1 keeps the bytes as they are, to be decoded a line at a time.
  for await (const chunk of input.setEncoding('latin1')) {
    for (const line of chunk.split(/(?<=\n)/)) {
      const bytes = Buffer.from(line, 'latin1');
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
      yield* decoder.decode(bytes, { stream: true }).split(/(?<=[\n}])/);
    }
  }
  decoder?.decode();
}

/** Each value in the file, or in its array, with the place where it starts. */
export async function* jsonValues(input: Readable): AsyncGenerator<[unknown, string]> {
  const parse = jsonParser({ jsonStreaming: true, streamValues: false });
  const assembler = new Assembler();
  let line = 1;
  let earlierOnLine = 0;
  let characters = 0;
  let start: string | undefined;
  const here = (): string => `Line ${line}${earlierOnLine ? `, game ${earlierOnLine + 1}` : ''}`;
  const badContent = (reason: string): Error => new BadContent(start ?? here(), reason);

  function tokensIn(text: string | typeof none): Token[] {
    try {
      const tokens = parse(text as string);
      return tokens === none ? [] : getManyValues(tokens);
    } catch {
      if (text === none) throw badContent('It is not JSON, or the file is cut off.');
      throw badContent(
        `It is not JSON${start && start !== here() ? `, as line ${line} shows` : ''}.`,
      );
    }
  }

  function* valuesIn(text: string | typeof none): Generator<[unknown, string]> {
    for (const token of tokensIn(text)) {
      // The array around the games is never built, or memory would grow with it.
      if (assembler.done && token.name.endsWith('Array')) continue;
      if (!assembler.consume(token).done) continue;
      yield [assembler.current, start ?? here()];
      [start, characters] = [undefined, 0];
      earlierOnLine++;
    }
  }

  try {
    for await (const piece of piecesOf(input)) {
      // Files that were joined together have a byte order mark between games, which this trims.
      const text = start ? piece : piece.trimStart();
      if (/[^\s,[\]]/.test(text)) start ??= here();
      characters += text.length;
      if (characters > MOST_CHARACTERS)
        throw badContent(`A game can take up to ${figure(MOST_CHARACTERS)} characters.`);
      yield* valuesIn(text);
      if (piece.endsWith('\n')) [line, earlierOnLine] = [line + 1, 0];
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new BadContent(here(), 'It is not JSON in UTF-8, or in UTF-16 with a byte order mark.');
  }
  yield* valuesIn(none);
}
