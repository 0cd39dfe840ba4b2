/**
 * Makes a double click, or a held Enter, one press. Being busy is no guard, since a quick answer
 * comes before the repeat, which then plays again or lands on whatever has moved under it.
 */
export function ignoreRepeatedPresses(): void {
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onMouse = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('a, button, summary');
    if (event.detail > 1 && control && !control.hasAttribute('data-repeats')) ignore(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') ignore(event);
  };
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
  addEventListener('keydown', onKey, true);
}
