// Reads a JSON file of any length as a stream, holding only one value at a time.
import type { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { getManyValues, none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser } from 'stream-json/core/parser.js';
import { figure } from '../lib/text/phrases.js';

/** The longest game takes under 3,000 characters, so this leaves room for any indentation. */
const MOST_CHARACTERS = 100_000;

/** The file's text. The decoder and the parser refuse a piece whole, so each ends with its game. */
async function* piecesOf(input: Readable): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of input.setEncoding('latin1')) {
    for (const piece of chunk.split(/(?<=}\0?)/)) {
      const bytes = Buffer.from(piece, 'latin1');
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
      yield decoder.decode(bytes, { stream: true });
    }
  }
  decoder?.decode();
}

/** Each value in the file, or in its array. An error is about the one that would have come next. */
export async function* jsonValues(input: Readable): AsyncGenerator<unknown> {
  const parse = jsonParser({ jsonStreaming: true, streamValues: false });
  const assembler = new Assembler();
  let characters = 0;
  let reason =
    'It is not JSON in UTF-8, or in UTF-16 with a byte order mark. A compressed file must be unpacked first.';

  function* valuesIn(text: string | typeof none): Generator<unknown> {
    const tokens = parse(text as string);
    for (const token of tokens === none ? [] : getManyValues(tokens)) {
      // The array around the games is never built, or memory would grow with it.
      if (assembler.done && token.name.endsWith('Array')) continue;
      if (!assembler.consume(token).done) continue;
      yield assembler.current;
      characters = 0;
      reason = 'It is not JSON, or not valid text.';
    }
  }

  try {
    for await (const piece of piecesOf(input)) {
      characters += piece.length;
      if (characters > MOST_CHARACTERS) throw new RangeError();
      // Files that were joined together have a byte order mark between games, which this trims.
      yield* valuesIn(assembler.done ? piece.trimStart() : piece);
    }
    reason =
      'The file is cut off here, or is not JSON. Games may be missing, so export again or use another backup.';
    yield* valuesIn(none);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    if (characters > MOST_CHARACTERS)
      reason = `It takes over ${figure(MOST_CHARACTERS)} characters.`;
    throw new Error(reason);
  }
}
