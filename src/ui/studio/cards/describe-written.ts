import type { Written } from '../../../files/card-grid/write-cells';
import { listOf } from '../../../fx/english';
import { counted } from '../../widgets/words';

const MOST_NAMED = 4;

/** The first few, and how many more there are. */
export function someOf(names: readonly string[]): string {
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listOf([...names.slice(0, MOST_NAMED), ...rest], 'and');
}

/** "3 cells changed, 2 cards added, and the card type “Ship” made". */
export function describeWritten({ changes, added, created }: Written): string {
  const parts = [
    changes.length > 0 && `${counted(changes.length, 'cell')} changed`,
    added.length > 0 && `${counted(added.length, 'card')} added`,
    created.length > 0 && `${someOf(created)} created`,
  ];
  return parts.filter(Boolean).join(', ') || 'nothing changed';
}
