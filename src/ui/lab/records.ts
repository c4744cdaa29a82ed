import type { Draft } from '../../game/draft';
import { readRecords, type RecordKind, type Records } from '../../game/records';
import { messageOf } from '../../sim/errors';

/** The records, or none and what is wrong with them. A screen must not write over those that it cannot read. */
export function recordsOf<Kind extends RecordKind>(
  draft: Draft,
  kind: Kind,
): { records: Records<Kind>; fault?: string } {
  try {
    return { records: readRecords(draft, kind) };
  } catch (error) {
    return { records: readRecords({}, kind), fault: messageOf(error) };
  }
}
