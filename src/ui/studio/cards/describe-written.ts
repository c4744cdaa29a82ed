import type { Written } from '../../../files/card-grid/write-cells';
import { someOf } from '../../../files/sheets/remarks';
import { counted } from '../../widgets/words';

/** "3 cells changed, 2 cards added, and the card type “Ship” made". */
export function describeWritten({ changes, added, created }: Written): string {
  const parts = [
    changes.length > 0 && `${counted(changes.length, 'cell')} changed`,
    added.length > 0 && `${counted(added.length, 'card')} added`,
    created.length > 0 && `${someOf(created)} created`,
  ];
  return parts.filter(Boolean).join(', ') || 'nothing changed';
}
