import type { ComponentChildren, VNode } from 'preact';
import { reveal } from '../focus.js';
import { addressOf, type View } from '../state/address.js';
import { go } from '../state/navigation.js';

interface Props {
  /** After Back, the focus returns to the link with this id. */
  id: string;
  to: View;
  /** The id of the part to bring into view. */
  reveals?: string;
  class?: string;
  tabindex?: number;
  'aria-current'?: boolean;
  'data-repeats'?: boolean;
  children: ComponentChildren;
}

/** A link that changes the view without a page load, unless a key such as Ctrl is held. */
export function Link({ to, reveals, ...attributes }: Props): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // Safari does not focus a link that is clicked.
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    go(to);
    if (reveals) reveal(reveals);
  }
  return <a {...attributes} href={addressOf(to)} onClick={follow} />;
}
