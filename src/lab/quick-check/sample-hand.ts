import { createEngine } from '../../engine/contract';
import type { Expr } from '../../fx/expr';
import type { Definition, Script } from '../../game/definition';
import type { Step } from '../../game/steps';

/** What the first player has, on a table that is otherwise empty. */
export interface SampleHand {
  cards: { design: string; zone: string; count: number }[];
  trackers: Record<string, number>;
}

const NOTHING: Script = { path: '', steps: [] };

/** Works out a formula on the real engine, as the first player would with this hand. */
export function valueOfSample(
  definition: Definition,
  formula: Expr,
  { cards, trackers }: SampleHand,
): number {
  const steps: Step[] = [
    ...cards.map(({ design, zone, count }): Step => ({ do: 'create', design, to: zone, count })),
    ...Object.entries(trackers).map(([tracker, set]): Step => ({ do: 'adjust', tracker, set })),
  ];
  const held = new Set(cards.map(({ design }) => design));
  // The game stands still at its first decision: no rule moves a card, and nothing ends it.
  const engine = createEngine({
    ...definition,
    players: { ...definition.players, decks: [] },
    options: definition.options.map((option) =>
      option.type === 'cards' ? { ...option, tag: '', count: 0, default: [] } : option,
    ),
    zones: definition.zones.map(({ refill, recycle, ...zone }) => zone),
    phases: definition.phases.map((phase) => ({
      ...phase,
      automatic: false,
      on_enter: NOTHING,
      on_exit: NOTHING,
    })),
    cards: definition.cards.map(({ zone, abilities, ...design }) => ({
      ...design,
      copies: 0,
      abilities: held.has(design.id) ? abilities.filter(({ kind }) => kind === 'passive') : [],
    })),
    decks: [],
    verbs: [
      {
        id: 'wait',
        label: '',
        category: 'flow',
        core: false,
        offer: { kind: 'none' },
        script: NOTHING,
        phase_types: [],
        play_costs: [],
      },
    ],
    setup: { path: 'sample', steps },
    round_setup: NOTHING,
    triggers: [],
    endings: definition.endings.map((ending) => ({ ...ending, when: false })),
    limits: { ...definition.limits, created_cards: cards.reduce((sum, { count }) => sum + count, 0) },
    bots: { ...definition.bots, score_state: formula, derived: [], strategies: [] },
  });
  return engine.scoreState(engine.init(), 0);
}
