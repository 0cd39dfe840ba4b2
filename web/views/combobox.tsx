import { shownName } from '../../lib/model/names.js';
import type { PlayerList, Room } from '../../lib/model/types.js';
import { distinctionAmong } from '../../lib/text/namesakes.js';
import { useSignal } from '../libraries.js';
import { boxErrors, edit, openList, submitFilters } from '../state/filters.js';
import { Field } from './controls.js';
import { Name } from './name.js';
import { Time } from './time.js';

type Option = Room | PlayerList['players'][number];

const idOf = (option: Option): string => ('room' in option ? option.room : option.player);

const bringIntoView = (option: Element | null): void =>
  option?.scrollIntoView({ block: 'nearest' });

type Box = { id: 'room' | 'player'; label: string; value: string; placeholder: string };
type Props = Box & { options: Option[]; note: string | false };

/** A filter box that suggests values. A `datalist` could not show a name and give an id. */
export function Combobox({ id, options, note, ...box }: Props): VNode {
  const marked = useSignal<Option | undefined>(undefined);
  const at = marked.value ? options.indexOf(marked.value) : -1;
  const listId = `${id}-options`;
  const distinction = distinctionAmong(options.filter((option) => 'player' in option));

  function setOpen(shouldOpen: boolean): void {
    marked.value = undefined;
    openList.value = shouldOpen ? id : undefined;
  }

  function pick(option: Option): void {
    setOpen(false);
    // The choice goes into the box first, so that it is kept if another box is invalid.
    edit(id, 'room' in option ? option.room : shownName(option), idOf(option));
    submitFilters();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      openList.value = id;
      const next = event.key === 'ArrowDown' ? (at + 1) % options.length : Math.max(at, 0) - 1;
      marked.value = options.at(next);
    } else if (event.key === 'Enter' && options[at]) {
      event.preventDefault();
      pick(options[at]);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      setOpen(false);
    }
  }

  const list = (
    <div id={listId} class="options" role="listbox" aria-label="Suggestions" tabindex={-1}>
      {options.map((option, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: The box keeps the focus, and handles the keys.
        <div
          key={idOf(option)}
          id={`${listId}-${index}`}
          ref={index === at ? bringIntoView : undefined}
          role="option"
          aria-selected={index === at}
          onClick={() => pick(option)}
        >
          {'room' in option ? option.room : <Name who={option} id={distinction(option)} />}{' '}
          <Time at={option.lastPlayedAt} />
        </div>
      ))}
    </div>
  );

  return (
    <Field
      id={id}
      {...box}
      error={boxErrors.value[id]}
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={options.length > 0}
      aria-controls={listId}
      aria-activedescendant={at < 0 ? undefined : `${listId}-${at}`}
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => {
        edit(id, event.currentTarget.value);
        setOpen(true);
      }}
      onClick={() => setOpen(true)}
      onBlur={() => setOpen(false)}
      onKeyDown={onKeyDown}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: A press in the list must not blur the box. */}
      <div class="popup" onMouseDown={(event) => event.preventDefault()}>
        {options.length > 0 && list}
        {note && <p class="note">{note}</p>}
      </div>
    </Field>
  );
}
