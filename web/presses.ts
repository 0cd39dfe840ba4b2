/** The browser counts clicks up to half a second apart as one run, but those are meant one by one. */
const DOUBLE_CLICK_MS = 300;

/**
 * Makes a double click, or a held Enter, count as one press. Disabling a busy button is not enough:
 * a quick answer arrives before the second click, which would play again or hit another control.
 */
export function ignoreRepeatedPresses(): void {
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  let pressedAt = 0;
  let isRepeat = false;
  const onMouse = (event: MouseEvent): void => {
    if (event.type === 'mousedown') {
      isRepeat = event.detail > 1 && event.timeStamp - pressedAt < DOUBLE_CLICK_MS;
      if (!isRepeat) pressedAt = event.timeStamp;
    }
    const control = (event.target as Element).closest('a, button, summary');
    if (event.detail > 1 && isRepeat && control && !control.hasAttribute('data-repeats'))
      ignore(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') ignore(event);
  };
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
  addEventListener('keydown', onKey, true);
}
