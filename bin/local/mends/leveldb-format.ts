// Reads LevelDB's files without opening the database. Bytes that make no sense throw an error.
import crc32c from 'crc-32/crc32c.js';
import { uncompress } from 'snappyjs';

const LOG_BLOCK_BYTES = 32768;
const RECORD_HEADER_BYTES = 7;
const TABLE_FOOTER_BYTES = 48;
const TABLE_MAGIC = '57fb808b247547db';
const RECORD_TYPE = { whole: 1, first: 2, middle: 3, last: 4 };
const EDIT_TAG = { comparator: 1, log: 2, compactPointer: 5, deletedTable: 6, newTable: 7 };

/** LevelDB stores a CRC-32C rotated, and with a constant added. */
function checksum(bytes: Buffer): number {
  const crc = crc32c.buf(bytes);
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
}

class Reader {
  at = 0;
  constructor(private readonly source: Buffer) {}

  bytes(length: number): Buffer {
    this.at += length;
    return this.source.subarray(this.at - length, this.at);
  }

  fixed(length: number): number {
    return this.bytes(length).readUIntLE(0, length);
  }

  varint(): number {
    const byte = this.fixed(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.varint();
  }
}

/** The records of a log or a manifest. A torn last one is left out, as it was never acknowledged. */
export function readRecords(file: Buffer): Buffer[] {
  const typeAt = (at: number): number => file[at + 6] ?? 0;
  const isHeader = (at: number): boolean => typeAt(at) > 0 && typeAt(at) <= RECORD_TYPE.last;
  const endOf = (at: number): number => at + RECORD_HEADER_BYTES + file.readUInt16LE(at + 4);
  const isIntact = (at: number): boolean =>
    isHeader(at) &&
    endOf(at) <= file.length &&
    file.readUInt32LE(at) === checksum(file.subarray(at + 6, endOf(at)));
  const records: Buffer[] = [];
  const fragments: Buffer[] = [];
  // A power cut can leave zeros in place of what was written last.
  const written = file.findLastIndex(Boolean) + 1;
  for (let at = 0; at + RECORD_HEADER_BYTES <= written; ) {
    // A garbled length can also point past the end, but then the rest holds an intact record.
    const reachesEnd = isHeader(at) && endOf(at) > written;
    if (reachesEnd && !file.subarray(at).some((_, skip) => isIntact(at + skip))) break;
    if (!isIntact(at)) throw new Error('Bad record');
    fragments.push(file.subarray(at + RECORD_HEADER_BYTES, endOf(at)));
    if (typeAt(at) === RECORD_TYPE.whole || typeAt(at) === RECORD_TYPE.last)
      records.push(Buffer.concat(fragments.splice(0)));
    at = endOf(at);
    const leftInBlock = LOG_BLOCK_BYTES - (at % LOG_BLOCK_BYTES);
    if (leftInBlock < RECORD_HEADER_BYTES) at += leftInBlock;
  }
  return records;
}

/** The numbers of the files that hold the data: the oldest log that is needed, and every table. */
export function readManifest(file: Buffer): { log: number; tables: Set<number> } {
  let log: number | undefined;
  const tables = new Set<number>();
  for (const record of readRecords(file)) {
    for (const edit = new Reader(record); edit.at < record.length; ) {
      const [tag, value] = [edit.varint(), edit.varint()];
      if (tag === EDIT_TAG.comparator) edit.bytes(value);
      if (tag === EDIT_TAG.log) log = value;
      if (tag === EDIT_TAG.compactPointer) edit.bytes(edit.varint());
      if (tag === EDIT_TAG.deletedTable) tables.delete(edit.varint());
      if (tag === EDIT_TAG.newTable) {
        tables.add(edit.varint());
        const _sizeAndKeys = [edit.varint(), edit.bytes(edit.varint()), edit.bytes(edit.varint())];
      }
    }
  }
  if (log === undefined) throw new Error('No log is named');
  return { log, tables };
}

/** Verifies the checksum of every block in a table file, which classic-level never asks for. */
export function checkTable(file: Buffer): void {
  const checkedBlock = (handle: Reader): Buffer => {
    const [start, size] = [handle.varint(), handle.varint()];
    const block = file.subarray(start, start + size + 1);
    if (checksum(block) !== file.readUInt32LE(start + size + 1)) throw new Error('Bad block');
    return block;
  };
  if (file.subarray(-8).toString('hex') !== TABLE_MAGIC) throw new Error('Bad footer');
  // The footer points to two indexes, which point to all the other blocks.
  const footer = new Reader(file.subarray(-TABLE_FOOTER_BYTES));
  for (const block of [checkedBlock(footer), checkedBlock(footer)]) {
    const [content, isCompressed] = [block.subarray(0, -1), block.at(-1) === 1];
    const index = isCompressed ? uncompress(content) : content;
    const entriesEnd = index.length - 4 * (1 + index.readUInt32LE(index.length - 4));
    for (const entry = new Reader(index); entry.at < entriesEnd; checkedBlock(entry)) {
      const [_sharedSize, keySize, _handleSize] = [entry.varint(), entry.varint(), entry.varint()];
      entry.bytes(keySize);
    }
  }
}
