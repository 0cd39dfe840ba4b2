import { shownName } from '../../lib/model/names.js';
import type { Person } from '../../lib/model/types.js';
import { distinctionAmong } from '../../lib/text/namesakes.js';
import { computed } from '../libraries.js';
import { snapshot } from '../state/show.js';
import { Link } from './link.js';

/** Tells apart the namesakes anywhere on the page. */
const distinction = computed(() => {
  const { board, games, game } = snapshot.value ?? {};
  const { players = [], standing, own } = board?.answer ?? {};
  const everyone = [...players, standing, own, ...(games?.answer?.games ?? []), game?.answer?.game];
  return distinctionAmong(everyone.filter((who) => !!who));
});

export function Name({ who, id = distinction.value(who) }: { who: Person; id?: string }): VNode {
  return (
    <>
      <bdi>{shownName(who)}</bdi>
      {id && ' '}
      {id && <bdi class="player-id">({id})</bdi>}
    </>
  );
}

type LinkProps = { id: string; who: Person & { room?: string }; tabindex?: number };

/** A name that leads to its player's games, in the room that is shown unless `who` has its own. */
export function NameLink({ who, ...attributes }: LinkProps): VNode {
  const { room, player } = who;
  if (!player) return <bdi class="name">{shownName(who)}</bdi>;
  return (
    <Link {...attributes} class="name" to={{ room, player }} reveals="history-card">
      <Name who={who} />
    </Link>
  );
}
