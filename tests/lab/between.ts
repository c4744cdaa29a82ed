import { describeChanges } from '../../src/game/changes';
import { openVersion } from '../../src/game/changes/version';

/** The subject and the settings of a diff. */
export function between(before, after, settings = {}) {
  const [was, now] = [before, after].map((draft) => openVersion(draft, 'The game'));
  return [
    { definition: was.definition },
    { before: was.definition, after: now.definition, changes: describeChanges(was, now), ...settings },
  ];
}
