import type { ResolvedSetup } from '../../engine/setup';
import type { VerbInfo } from '../../sim/arena';
import { createKernelArena } from '../../sim/kernel-arena';
import type { Subject } from '../jobs';
import { setupFor } from '../plan';
import type { VerifySettings } from '../settings';

export interface Scope {
  setup: ResolvedSetup;
  applies: boolean;
  reason: string | null;
  beyondScope: boolean;
  botsSeeHidden: boolean;
  /** Null for a hand-written engine, whose verbs are known only by playing it. */
  verbs: readonly VerbInfo[] | null;
}

const OFF_TURN_CHOICES =
  'Players make choices during each other’s turns. The method’s targets are for strict alternation, so take them as a guide.';

function findObstacle(players: number, isCooperative: boolean): string | null {
  if (players === 1) return 'a solo game';
  if (isCooperative) return 'a co-operative game';
  return players === 2 ? null : `a game of ${players} players`;
}

/** A game that can be played by two is verified with two, unless the settings say otherwise. */
export function findScope(subject: Subject, { players, options, decks }: VerifySettings): Scope {
  const definition = 'definition' in subject ? subject.definition : null;
  const suitsTwo = !definition || (definition.players.min <= 2 && definition.players.max >= 2);
  const setup = setupFor(subject, { players: players ?? (suitsTwo ? 2 : undefined), options, decks });
  const obstacle = findObstacle(setup.players, definition?.players.sides === 'cooperative');
  const plain = { setup, applies: true, reason: null, beyondScope: false, botsSeeHidden: false, verbs: null };
  if (obstacle) {
    const advice = definition ? ' Probe measures a game of any number of players.' : '';
    const reason = `The method is for two rivals who take turns, and does not apply to ${obstacle}.${advice}`;
    return { ...plain, applies: false, reason };
  }
  if ('engine' in subject) {
    return {
      ...plain,
      botsSeeHidden: typeof (subject.engine as { resample?: unknown }).resample !== 'function',
    };
  }
  const { verbs, kernel } = createKernelArena(subject.definition, setup);
  return {
    ...plain,
    verbs,
    beyondScope: kernel.hasOffTurnChoices,
    reason: kernel.hasOffTurnChoices ? OFF_TURN_CHOICES : null,
  };
}
