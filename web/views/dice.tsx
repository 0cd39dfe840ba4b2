import type { Game } from '../../lib/model/types.js';

/** Which of a three-by-three grid's cells hold a pip, by face. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

export function Die({ face }: { face: number }): VNode {
  return (
    <span class="die">
      {[...'012345678'].map((cell) => (
        <span key={cell} class={PIPS[face]?.includes(cell) ? 'pip' : undefined} />
      ))}
    </span>
  );
}

export function Throws({ game: { rolls, goal } }: { game: Game }): VNode {
  return (
    <ol class="throws" aria-label="Throws">
      {rolls.map(([first, second], turn) => {
        const total = first + second;
        return (
          <li key={turn} class={total === goal ? 'goal' : undefined} style={{ '--turn': turn }}>
            <span class="pair" role="img" aria-label={`${first} and ${second}`}>
              <Die face={first} />
              <Die face={second} />
            </span>
            <span>{total === goal ? `${total} · goal` : total}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Slots({ game: { score } }: { game: Game }): VNode {
  return (
    <div class="slots" role="img" aria-label={`The 20 slots: ${score.join(', ')}`}>
      {score.map((total, slot) => (
        <span key={slot} class={total ? 'used' : undefined}>
          {total}
        </span>
      ))}
    </div>
  );
}
