import type { Draft } from '../game/draft';
import { getAt, setAt } from '../game/edits/keys';
import { networkFields } from '../game/edits/trained';
import { hashOf } from '../fx/hash';
import { database } from './database';

/** Base 64 has no colon, so weights cannot be taken for a reference. */
const REFERENCE = 'weights:';

/**
 * For a draft about to be stored, within a transaction: puts its bots' weights in their own table, and names
 * them by hash. A game's versions and reports then share one copy, and a save does not write it again.
 */
export async function stowWeights(draft: Draft): Promise<Draft> {
  let stowed = draft;
  for (const keys of networkFields(draft)) {
    const network = getAt(draft, keys) as string;
    if (network.startsWith(REFERENCE)) continue;
    const hash = hashOf(network);
    if ((await database.weights.where({ hash }).count()) === 0) await database.weights.put({ hash, network });
    stowed = setAt(stowed, keys, REFERENCE + hash);
  }
  return stowed;
}

/** Undoes `stowWeights`. */
export async function withWeights(stowed: Draft): Promise<Draft> {
  let draft = stowed;
  for (const keys of networkFields(stowed)) {
    const reference = getAt(stowed, keys) as string;
    const row =
      reference.startsWith(REFERENCE) && (await database.weights.get(reference.slice(REFERENCE.length)));
    if (row) draft = setAt(draft, keys, row.network);
  }
  return draft;
}
