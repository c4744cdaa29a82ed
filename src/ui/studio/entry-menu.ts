import Copy from '@lucide/svelte/icons/copy';
import Hash from '@lucide/svelte/icons/hash';
import Trash from '@lucide/svelte/icons/trash-2';
import { duplicateEntry, freeIdIn, type Entry } from '../../game/edits/entries';
import type { Section } from '../../game/format/sections';
import type { Editor } from '../forms/editor.svelte';
import type { MenuItem } from '../widgets/Menu.svelte';

export interface EntryMenu {
  /** The screen's `EntryDialogs`, which is mounted only after its menus are made. */
  dialogs: () => { askToDelete(entries: Entry[]): void; askForId(entry: Entry): void };
  onduplicate?: (id: string) => void;
  /** Go after Duplicate. */
  more?: MenuItem[];
}

export const idAndDeleteItems = (entry: Entry, dialogs: EntryMenu['dialogs']): MenuItem[] => [
  { label: 'Change id…', icon: Hash, onSelect: () => dialogs().askForId(entry) },
  { label: 'Delete', icon: Trash, danger: true, onSelect: () => dialogs().askToDelete([entry]) },
];

export function entryMenu(
  editor: Editor,
  section: Section,
  entry: Entry,
  { dialogs, onduplicate, more = [] }: EntryMenu,
): MenuItem[] {
  function duplicate(): void {
    const id = freeIdIn(editor.draft, section, `${entry.id} copy`);
    if (editor.edit(`duplicate ${entry.label}`, (draft) => duplicateEntry(draft, section, entry, id)))
      onduplicate?.(id);
  }
  return [
    { label: 'Duplicate', icon: Copy, onSelect: duplicate },
    ...more,
    ...idAndDeleteItems(entry, dialogs),
  ];
}
