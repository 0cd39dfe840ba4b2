import { roomsByLatestPlay } from '../../lib/client/read-calls.js';
import { wholeDay } from '../../lib/model/day-range.js';
import { MOST_FOUND } from '../../lib/model/limits.js';
import { shownName } from '../../lib/model/names.js';
import { explain } from '../answers.js';
import { dayBefore } from '../calendar.js';
import { latestOnly } from '../latest-only.js';
import { useMemo } from '../libraries.js';
import { Part } from '../part.js';
import { roomOf } from '../state/address.js';
import { boxErrors, edit, openList, submitFilters, typed, typedRoom } from '../state/filters.js';
import { isOperator, viewerIn } from '../state/keys.js';
import type { Snapshot } from '../state/load.js';
import { notices } from '../state/notices.js';
import { clientWith } from '../state/service.js';
import { view, zone, zoneName } from '../state/show.js';
import { Combobox } from './combobox.js';
import { Field } from './controls.js';

/** The most rooms to suggest. A longer list is slow to render, and typing narrows it. */
const MOST_ROOMS = 200;

/** The search waits this long for another keystroke. */
const TYPING_PAUSE_MS = 150;

const cutShort = (listed: unknown[], most: number): string | false =>
  listed.length >= most && `Only the first ${most} are listed. Type more to find another.`;

/** Asks when a list opens, so that none is ever old, and again whenever its `topic` changes. */
function useSuggestions<Answer>(
  topic: string | false,
  ask: (signal: AbortSignal) => Promise<Answer>,
): Part<Answer>['outcome'] {
  const nextSearch = useMemo(latestOnly, []);
  return useMemo(() => {
    const [part, aborter] = [new Part<Answer>('suggestions'), nextSearch()];
    return topic ? part.fill(ask(aborter)) : part;
  }, [topic]).outcome;
}

function RoomBox({ viewer }: Snapshot): VNode {
  const { answer = [], error } = useSuggestions(
    openList.value === 'room' && isOperator(viewer) && 'rooms',
    (signal) => roomsByLatestPlay(clientWith(viewer.key, signal)),
  );
  const sought = typed.value.room?.trim().toLowerCase() ?? '';
  // A room key opens no other room.
  if (viewer.claims) return <Field id="room" label="Room" value={roomOf(view.value)} readonly />;
  const options = answer.filter(({ room }) => room.includes(sought)).slice(0, MOST_ROOMS);
  const note = error ? `No rooms are listed. ${explain(error)}` : cutShort(options, MOST_ROOMS);
  const value = typed.value.room ?? view.value.room ?? '';
  return <Combobox id="room" label="Room" placeholder="lobby" {...{ value, options, note }} />;
}

function PlayerBox(shown: Snapshot): VNode {
  const [room, text] = [typedRoom.value, typed.value.player];
  const name = text?.trim() || undefined;
  const found = useSuggestions(openList.value === 'player' && `${room} ${name}`, async (signal) => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    return clientWith(viewerIn(room).key, signal).findPlayers({ room, name });
  });
  // A player belongs to their room, so the box empties when another is typed.
  const id = text === undefined && room === roomOf(view.value) && view.value.player;
  const who = id === shown.view.player ? shown.player.answer : undefined;
  const value = text ?? (who ? shownName(who) : '');
  const placeholder = id ? (who === null ? 'A player without games' : '') : 'Everyone';
  const options = found.answer?.players ?? [];
  const note = cutShort(options, MOST_FOUND);
  return <Combobox id="player" label="Player" {...{ value, placeholder, options, note }} />;
}

function DateBox({ name }: { name: 'since' | 'until' }): VNode {
  const day = wholeDay(view.value[name], zone.value);
  const addressed = day && name === 'until' ? dayBefore(day) : (day ?? view.value[name]);
  const value = typed.value[name] ?? addressed ?? '';
  // A date box would show a time of day as empty. Such a bound is exclusive.
  const isText = addressed && !day;
  const label = name === 'since' ? 'From' : isText ? 'Before' : 'To';
  return (
    <Field
      id={name}
      label={label}
      aria-label={zoneName.value && `${label} (${zoneName.value})`}
      {...(isText ? { type: 'text' } : { type: 'date' })}
      class={value ? undefined : 'empty'}
      value={value}
      error={boxErrors.value[name]}
      onBlur={({ currentTarget: box }) => box.toggleAttribute('data-begun', box.validity.badInput)}
      onInput={(event) => edit(name, event.currentTarget.value)}
    />
  );
}

export function Filters(shown: Snapshot): VNode {
  return (
    <form
      id="filters"
      class={`card fields${isOperator(shown.viewer) ? ' with-rooms' : ''}`}
      aria-label="Filters"
      aria-busy={notices.value.isSearching}
      tabindex={-1}
      novalidate
      onSubmit={() => submitFilters()}
    >
      <RoomBox {...shown} />
      <PlayerBox {...shown} />
      <DateBox name="since" />
      <DateBox name="until" />
      <button id="show" type="submit" class="primary">
        Show
      </button>
      <p id="zone" class="note">
        {zoneName.value && `Time zone: ${zoneName.value}`}
      </p>
    </form>
  );
}

/** The filters in a <details>. A date filter or an error opens it, and only the user closes it. */
export function FoldedFilters(shown: Snapshot): VNode {
  const isNeeded = view.value.since || view.value.until || Object.keys(boxErrors.value).length > 0;
  const unfold = (fold: HTMLDetailsElement | null): void => {
    if (fold && isNeeded) fold.open = true;
  };
  return (
    <details id="fold" ref={unfold}>
      <summary>Filters</summary>
      <Filters {...shown} />
    </details>
  );
}
