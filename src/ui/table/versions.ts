import type { CompiledGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import { updateEach } from '../../game/edits/lab-references';
import { hashParts, type PartHashes } from '../../game/hash';
import { getVersion, listVersions } from '../../store/versions';
import type { Sitting } from '../../store/tables';

export interface Current {
  draft: Draft;
  compiled: CompiledGame;
}

/** The saved version that has these rules, where the game has changed since. */
export async function versionWith(rules: string, gameId: string, draft: Draft): Promise<Draft | undefined> {
  if (hashParts(draft).rules === rules) return undefined;
  for (const { id } of await listVersions(gameId).catch(() => [])) {
    const version = await getVersion(id);
    if (version && hashParts(version.draft).rules === rules) return version.draft;
  }
}

/** Without the sentences about a trained bot's habits, which follow a card's new name. */
const botsHash = (draft: Draft): string =>
  hashParts(updateEach(draft, ['bots', 'strategies', '*', 'trained', 'habits'], () => [])).bots;

/** What has changed since a game began that could change its play. Names and pictures cannot. */
export function changedPart({ draft }: Sitting, current: Current): keyof PartHashes | undefined {
  if (!draft || draft === current.draft) return undefined;
  if (!current.compiled.definition) return 'rules';
  const [then, now] = [hashParts(draft), hashParts(current.draft, current.compiled)];
  if (then.rules !== now.rules) return 'rules';
  return then.bots === now.bots || botsHash(draft) === botsHash(current.draft) ? undefined : 'bots';
}
