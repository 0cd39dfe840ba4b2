import type { VNode } from 'preact';
import { applyBoxes, endsAtTime, faultOf, isDateBox, textOf, type } from '../state/boxes.js';
import { claims, isOperator } from '../state/keys.js';
import { room } from '../state/navigation.js';
import { playerSuggestions, roomSuggestions, rooms } from '../state/suggestions.js';
import { zone } from '../state/zone.js';
import { Combobox } from './combobox.js';
import { Field, onSubmit } from './field.js';
import { Name } from './name.js';
import { Failure } from './panel.js';
import { Time } from './time.js';

/** More would be slow to draw, and are quicker to reach by typing. */
const MOST_ROOMS = 200;

function RoomBox(): VNode {
  // A room key opens no other room.
  if (claims.value) return <Field id="room" label="Room" value={room.value} readonly />;
  const options = roomSuggestions.value.slice(0, MOST_ROOMS).map(({ room, lastPlayedAt }) => ({
    value: room,
    shown: (
      <>
        {room} <Time at={lastPlayedAt} />
      </>
    ),
  }));
  return <Combobox name="room" label="Room" placeholder="lobby" options={options} />;
}

function PlayerBox(): VNode {
  const { answer, outdated } = playerSuggestions.state.value;
  const options = (answer ?? outdated ?? []).map((who) => ({
    value: who.player,
    shown: (
      <>
        <Name who={who} /> <Time at={who.lastPlayedAt} />
      </>
    ),
  }));
  return <Combobox name="player" label="Player" placeholder="Everyone" options={options} />;
}

function DateBox({ name, label }: { name: 'since' | 'until'; label: string }): VNode {
  return (
    <Field
      id={name}
      name={name}
      label={`${label} (${zone.value.name})`}
      {...(isDateBox(name) ? { type: 'date' } : { type: 'text' })}
      value={textOf(name)}
      fault={faultOf(name)}
      onInput={(event) => type(name, event.currentTarget.value)}
    />
  );
}

export function Filters(): VNode {
  const { error } = rooms.state.value;
  return (
    <form
      id="filters"
      class={`card fields${isOperator.value ? ' with-rooms' : ''}`}
      aria-label="Filters"
      tabindex={-1}
      novalidate
      onSubmit={onSubmit(applyBoxes)}
    >
      <RoomBox />
      <PlayerBox />
      <DateBox name="since" label="From" />
      <DateBox name="until" label={endsAtTime() ? 'Before' : 'To'} />
      <button id="show" type="submit" class="primary">
        Show
      </button>
      {Boolean(error) && (
        <Failure lead="The rooms are not listed." error={error} retry={rooms.retry} />
      )}
    </form>
  );
}
