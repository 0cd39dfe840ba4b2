import { randomHex } from '../../../lib/game/hex.js';
import { UTC } from '../../../lib/model/time-zone.js';
import { replaceCheckpoint, storedCheckpoint } from '../store/items/checkpoint.js';
import type { GameSummary } from '../store/items/game.js';
import { itemOf, loadItem, unreadable } from '../store/items/item.js';
import { loadRoom, type RoomItem } from '../store/items/room.js';
import { PARTS, partKey, partOf, positionOf } from '../store/keys.js';
import type { Item, Table } from '../store/table.js';
import { type Fold, timeToSettle } from './fold.js';

/** One item of a checkpoint. Each has its own `through`, so saving only some of them is safe. */
interface Part<State> {
  state: State;
  /** The position of the last game that `state` takes account of. */
  through: string;
  /** The `through` of the part's item, if one was found. */
  stored?: string | undefined;
}

const SPLIT_BYTES = 100_000;
const ITEM_BYTES = 400_000;
const BEFORE_ALL = '0';

/** The label that a checkpoint must carry to be used: the room's epoch and any zone but UTC. */
function epochOf({ epoch = '' }: RoomItem, zone = UTC): string {
  return zone === UTC ? epoch : `${epoch} in ${zone.name}`;
}

/**
 * The milliseconds until the room's counts may be saved. For a minute after an import, a move or an
 * erasure begins, old games may still come or go, in the table or in its indexes.
 */
export const timeOnHold = ({ changedAt, erasedAt }: RoomItem): number =>
  Math.max(timeToSettle(changedAt), timeToSettle(erasedAt));

export class Checkpoint<State> {
  private parts: Part<State>[];
  private room: RoomItem = {};
  /** The length of the JSON that `load` read. */
  storedBytes = 0;

  constructor(
    private readonly table: Table,
    private readonly fold: Fold<State>,
  ) {
    this.parts = [{ state: fold.empty(), through: BEFORE_ALL }];
  }

  get states(): State[] {
    return this.parts.map(({ state }) => state);
  }

  get through(): string {
    return this.parts.map(({ through }) => through).sort()[0] as string;
  }

  private get epoch(): string {
    return epochOf(this.room, this.fold.timeZone);
  }

  get isOnHold(): boolean {
    return timeOnHold(this.room) > 0;
  }

  async load(roomItem?: RoomItem): Promise<void> {
    const { table, fold } = this;
    const [room, first] = await Promise.all([
      roomItem ?? loadRoom(table, fold.stretch.room),
      loadItem(table, storedCheckpoint, fold.key),
    ]);
    this.room = room;
    const others = Array.from(
      { length: first?.isSplit && first.epoch === this.epoch ? PARTS - 1 : 0 },
      (_, at) => loadItem(table, storedCheckpoint, partKey(fold.key, at + 1)),
    );
    const items = [first, ...(await Promise.all(others))];

    this.parts = items.map((item, at) => {
      const text = item?.epoch === this.epoch ? item[fold.attribute] : undefined;
      if (!item || !text)
        return { state: fold.empty(), through: BEFORE_ALL, stored: item?.through };
      this.storedBytes += text.length;
      try {
        return { state: fold.read(text), through: item.through, stored: item.through };
      } catch {
        throw unreadable(partKey(fold.key, at), `a bad "${fold.attribute}"`);
      }
    });
  }

  /** Counts these games, which must come next in history, oldest first. */
  add(games: GameSummary[]): void {
    const { parts } = this;
    for (const game of games) {
      const part = parts[parts.length > 1 ? partOf(game.player) : 0] as Part<State>;
      if (positionOf(game) > part.through) this.fold.add(part.state, game);
    }
    const last = games.at(-1);
    for (const part of parts)
      if (last && positionOf(last) > part.through) part.through = positionOf(last);
  }

  /**
   * Saves the count, unless that could bring back the name of a player who was forgotten meanwhile.
   * An erasure sets `erasedAt` and then deletes checkpoints. So this first creates any missing items,
   * then checks `erasedAt`, and then writes only if each item is still the one that it saw.
   */
  async save(): Promise<void> {
    if (this.isOnHold) return;
    const { table, fold, epoch } = this;
    const texts = this.written();
    const itemAt = (at: number, through: string, text: string, isSplit?: true): Item =>
      itemOf(partKey(fold.key, at), { through, [fold.attribute]: text, epoch, isSplit });

    const claim = `${BEFORE_ALL}#${randomHex(8)}`;
    const missing = this.parts.flatMap(({ stored }, at) => (stored ? [] : at));
    await table.writeAll(missing.map((at) => itemAt(at, claim, fold.write(fold.empty()))));

    const room = await loadRoom(table, fold.stretch.room);
    if (timeOnHold(room) > 0 || epochOf(room, fold.timeZone) !== epoch) {
      return table.writeAll(missing.map((at) => partKey(fold.key, at)));
    }
    // If another request saved first, these conditional writes fail, and its count is just as good.
    const write = (at: number): Promise<boolean> => {
      const { through, stored = claim } = this.parts[at] as Part<State>;
      const item = itemAt(at, through, texts[at] as string, texts.length > 1 || undefined);
      return replaceCheckpoint(table, item, stored);
    };
    // The first part goes last, since it is the one that tells a reader to look for the others.
    await Promise.all([...texts.keys()].slice(1).map(write));
    await write(0);
  }

  /** Each part as text, after splitting a single part that has grown large. */
  private written(): string[] {
    const { write, growth } = this.fold;
    const texts = this.states.map(write);
    const largest = Math.max(...texts.map((text) => Buffer.byteLength(text)));
    const [only] = this.parts;
    if (growth && only && texts.length === 1 && largest > SPLIT_BYTES) {
      this.parts = growth.split(only.state).map((state, at) => ({
        state,
        through: only.through,
        stored: at === 0 ? only.stored : undefined,
      }));
      return this.written();
    }
    if (growth && largest > ITEM_BYTES) throw growth.tooLarge();
    return texts;
  }
}
