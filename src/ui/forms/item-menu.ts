import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Bookmark from '@lucide/svelte/icons/bookmark-plus';
import Copy from '@lucide/svelte/icons/copy';
import Trash from '@lucide/svelte/icons/trash-2';
import { withFreeId } from '../../game/edits/entries';
import { asList, insertAt, moveAt, removeAt, type Keys } from '../../game/edits/keys';
import type { Selected } from '../../game/edits/own-presets';
import type { MenuItem } from '../widgets/Menu.svelte';
import type { Editor } from './editor.svelte';

/** Moving up and down, where the item at `index` of `count` can. */
export function moveItems(index: number, count: number, move: (by: number) => void): MenuItem[] {
  return [
    ...(index > 0 ? [{ label: 'Move up', icon: ArrowUp, onSelect: () => move(-1) }] : []),
    ...(index < count - 1 ? [{ label: 'Move down', icon: ArrowDown, onSelect: () => move(1) }] : []),
  ];
}

export const saveAsOwnItem = (editor: Editor, selected: Selected): MenuItem => ({
  label: 'Save as my own…',
  icon: Bookmark,
  onSelect: () => (editor.selected = selected),
});

/** The menu of one item of a list. `then` hears where the item went: -1 if it was deleted. */
export function itemMenu(
  editor: Editor,
  list: Keys,
  index: number,
  noun: string,
  then?: (index: number) => void,
): MenuItem[] {
  const items = asList(editor.get(list));
  const at = [...list, index];
  const move = (by: number): void => {
    editor.edit(`move the ${noun}`, (draft) => moveAt(draft, at, by));
    then?.(index + by);
  };
  const duplicate = (): void => {
    editor.edit(`duplicate the ${noun}`, (draft) =>
      insertAt(draft, list, withFreeId(items[index], items), index + 1),
    );
    then?.(index + 1);
  };
  const remove = (): void => {
    editor.edit(`delete the ${noun}`, (draft) => removeAt(draft, at));
    then?.(-1);
  };
  return [
    ...moveItems(index, items.length, move),
    { label: 'Duplicate', icon: Copy, onSelect: duplicate },
    ...(noun === 'effect' ? [saveAsOwnItem(editor, { kind: noun, keys: at })] : []),
    { label: 'Delete', icon: Trash, danger: true, onSelect: remove },
  ];
}
