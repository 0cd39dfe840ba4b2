import type { VNode } from 'preact';
import { MOST_FOUND } from '../../lib/model/limits.js';
import { explain } from '../explain.js';
import { boxErrors, endsAtTime, isDateBox, textOf, type, typed } from '../state/boxes.js';
import { claims, isOperator } from '../state/keys.js';
import { room, view } from '../state/navigation.js';
import { hasNoGames } from '../state/players.js';
import { zoneName } from '../state/settings.js';
import { searchesUnderWay, show } from '../state/show.js';
import { playerSuggestions, rooms } from '../state/suggestions.js';
import { Combobox } from './combobox.js';
import { Field, onSubmit } from './field.js';

/** The most rooms to suggest. A longer list is slow to render, and typing narrows it. */
const MOST_ROOMS = 200;

const cutShort = (listed: number, most: number): string | false =>
  listed >= most && `Only the first ${most} are listed. Type more to find another.`;

function RoomBox(): VNode {
  // A room key opens no other room.
  if (claims.value) return <Field id="room" label="Room" value={room.value} readonly />;
  const { answer = [], error } = rooms.state.value;
  const sought = typed.value.room?.trim().toLowerCase() ?? '';
  const options = answer.filter(({ room }) => room.includes(sought)).slice(0, MOST_ROOMS);
  const note = error
    ? `The rooms are not listed. ${explain(error)}`
    : cutShort(options.length, MOST_ROOMS);
  return <Combobox name="room" label="Room" placeholder="lobby" options={options} note={note} />;
}

function PlayerBox(): VNode {
  const options = playerSuggestions.state.value.answer ?? [];
  const isEveryone = !view.value.player || typed.value.player !== undefined;
  const placeholder = isEveryone ? 'Everyone' : hasNoGames.value ? 'A player without games' : '';
  const note = cutShort(options.length, MOST_FOUND);
  return <Combobox name="player" label="Player" {...{ placeholder, options, note }} />;
}

function DateBox({ name, label }: { name: 'since' | 'until'; label: string }): VNode {
  return (
    <Field
      id={name}
      name={name}
      label={label}
      aria-label={zoneName.value && `${label} (${zoneName.value})`}
      {...(isDateBox(name) ? { type: 'date' } : { type: 'text' })}
      class={textOf(name) ? undefined : 'empty'}
      value={textOf(name)}
      error={boxErrors.value[name]}
      onBlur={({ currentTarget: box }) => box.toggleAttribute('data-begun', box.validity.badInput)}
      onInput={(event) => type(name, event.currentTarget.value)}
    />
  );
}

export function Filters(): VNode {
  return (
    <form
      id="filters"
      class={`card fields${isOperator.value ? ' with-rooms' : ''}`}
      aria-label="Filters"
      aria-busy={searchesUnderWay.value > 0 || undefined}
      tabindex={-1}
      novalidate
      onSubmit={onSubmit(show)}
    >
      <RoomBox />
      <PlayerBox />
      <DateBox name="since" label="From" />
      <DateBox name="until" label={endsAtTime() ? 'Before' : 'To'} />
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
export function FoldedFilters(): VNode {
  const isNeeded = view.value.since || view.value.until || Object.keys(boxErrors.value).length > 0;
  const unfold = (fold: HTMLDetailsElement | null): void => {
    if (fold && isNeeded) fold.open = true;
  };
  return (
    <details id="fold" ref={unfold}>
      <summary>Filters</summary>
      <Filters />
    </details>
  );
}
