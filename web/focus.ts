/** When a render removes the focused element, focuses its nearest ancestor that has a tabindex. */
export function keepFocus(root: HTMLElement): void {
  let lineage: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    lineage = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [lost] = lineage;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const heir = lineage.find((part) => part.isConnected && part.hasAttribute('tabindex'));
    heir?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
