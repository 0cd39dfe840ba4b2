import type { ComponentProps } from 'preact';
import { addressOf, roomOf, type View } from '../state/address.js';
import { go, view } from '../state/show.js';

type Props = Omit<ComponentProps<'a'>, 'role'> & {
  /** After Back, the focus returns to the link with this id. */
  id: string;
  /** What changes in the address, where "" removes. Another room keeps nothing else of it. */
  to?: View;
  reveals?: string;
};

/** A link that changes the view without a page load, unless a key such as Ctrl is held. */
export function Link({ to: { room, ...change } = {}, reveals, ...attributes }: Props): VNode {
  const to = { ...(room && room !== roomOf(view.value) ? { room } : view.value), ...change };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // Safari does not focus a link that is clicked.
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    go(to, reveals);
  }
  return <a {...attributes} href={addressOf(to)} onClick={follow} />;
}
