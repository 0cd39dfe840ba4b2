import type { VNode } from 'preact';
import { shownName } from '../../lib/model/names.js';
import type { PlayerList, Room } from '../../lib/model/types.js';
import { useLayoutEffect, useSignal } from '../libraries.js';
import { boxErrors, openList, textOf, type } from '../state/boxes.js';
import { show } from '../state/show.js';
import { Field } from './field.js';
import { Name } from './name.js';
import { Time } from './time.js';

type Option = Room | PlayerList['players'][number];

const idOf = (option: Option): string => ('room' in option ? option.room : option.player);

interface Props {
  name: 'room' | 'player';
  label: string;
  placeholder: string;
  options: Option[];
  note: string | false;
}

/** A filter box that suggests values. A `datalist` could not show a name and give an id. */
export function Combobox({ name, label, placeholder, options, note }: Props): VNode {
  const marked = useSignal<Option | undefined>(undefined);
  const at = marked.value ? options.indexOf(marked.value) : -1;
  const listId = `${name}-options`;

  useLayoutEffect(() => {
    document.getElementById(`${listId}-${at}`)?.scrollIntoView({ block: 'nearest' });
  }, [at]);

  function setOpen(shouldOpen: boolean): void {
    marked.value = undefined;
    openList.value = shouldOpen ? name : undefined;
  }

  function pick(option: Option): void {
    setOpen(false);
    // The choice goes into the box first, so that it is kept if `show` finds another box invalid.
    type(name, 'room' in option ? option.room : shownName(option), idOf(option));
    show();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      openList.value = name;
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
          role="option"
          aria-selected={index === at}
          onClick={() => pick(option)}
        >
          {'room' in option ? option.room : <Name who={option} />} <Time at={option.lastPlayedAt} />
        </div>
      ))}
    </div>
  );

  return (
    <Field
      id={name}
      name={name}
      label={label}
      placeholder={placeholder}
      value={textOf(name)}
      error={boxErrors.value[name]}
      popup={
        // biome-ignore lint/a11y/noStaticElementInteractions: A press in the list must not blur the box.
        <div class="popup" onMouseDown={(event) => event.preventDefault()}>
          {options.length > 0 && list}
          {note && <p class="note">{note}</p>}
        </div>
      }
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
        type(name, event.currentTarget.value);
        setOpen(true);
      }}
      onClick={() => setOpen(true)}
      onBlur={() => setOpen(false)}
      onKeyDown={onKeyDown}
    />
  );
}
