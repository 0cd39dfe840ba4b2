import type { VNode } from 'preact';
import { shownName } from '../../lib/model/names.js';
import { distinction } from '../state/namesakes.js';
import { room, view } from '../state/navigation.js';
import type { Person } from '../state/players.js';
import { Link } from './link.js';

export function Name({ who }: { who: Person }): VNode {
  const id = distinction(who);
  return (
    <>
      <bdi>{shownName(who)}</bdi>
      {id && (
        <>
          {' '}
          <bdi class="player-id">({id})</bdi>
        </>
      )}
    </>
  );
}

interface LinkProps {
  id: string;
  who: Person & { room?: string };
  tabindex?: number;
}

/** A name that leads to its player's games, in the room that is shown unless `who` has its own. */
export function NameLink({ who, ...attributes }: LinkProps): VNode {
  if (!who.player) {
    return (
      <span class="name">
        <Name who={who} />
      </span>
    );
  }
  const base = who.room && who.room !== room.value ? { room: who.room } : view.value;
  return (
    <Link {...attributes} class="name" to={{ ...base, player: who.player }} reveals="history-card">
      <Name who={who} />
    </Link>
  );
}
