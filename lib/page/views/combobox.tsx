import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useSignal } from '../libraries.js';
import { applyBoxes, faultOf, textOf, type } from '../state/boxes.js';
import { openList } from '../state/suggestions.js';
import { Field } from './field.js';

export interface Option {
  value: string;
  shown: ComponentChildren;
}

interface Props {
  name: 'room' | 'player';
  label: string;
  placeholder: string;
  options: Option[];
}

/** A filter box that suggests values. A `datalist` could not show a name and give an id. */
export function Combobox({ name, label, placeholder, options }: Props): VNode {
  const marked = useSignal<string | undefined>(undefined);
  const isOpen = openList.value === name && options.length > 0;
  const at = isOpen ? options.findIndex(({ value }) => value === marked.value) : -1;
  const listId = `${name}-options`;

  useLayoutEffect(() => {
    document.getElementById(`${listId}-${at}`)?.scrollIntoView({ block: 'nearest' });
  }, [at]);

  function setOpen(shouldOpen: boolean): void {
    marked.value = undefined;
    openList.value = shouldOpen ? name : undefined;
  }

  function pick(value: string): void {
    setOpen(false);
    // If another box is at fault, the choice waits in this one.
    type(name, value);
    applyBoxes();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      openList.value = name;
      const next = event.key === 'ArrowDown' ? (at + 1) % options.length : Math.max(at, 0) - 1;
      marked.value = options.at(next)?.value;
    } else if (event.key === 'Enter' && options[at]) {
      event.preventDefault();
      pick(options[at].value);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      setOpen(false);
    }
  }

  const list = (
    <div
      id={listId}
      class="options"
      role="listbox"
      aria-label="Suggestions"
      tabindex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map(({ value, shown }, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: The box keeps the focus, and handles the keys.
        <div
          key={value}
          id={`${listId}-${index}`}
          role="option"
          aria-selected={index === at}
          onClick={() => pick(value)}
        >
          {shown}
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
      fault={faultOf(name)}
      popup={isOpen && list}
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={isOpen}
      aria-controls={listId}
      aria-activedescendant={at < 0 ? undefined : `${listId}-${at}`}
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
