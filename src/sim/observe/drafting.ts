import type { Definition, Script } from '../../game/definition';
import { allSteps, type MoveStep, type Step } from '../../game/steps';
import { allScripts } from '../../game/walk-steps';

/** The steps that a script has every player do, at any depth. */
const doneByAll = (steps: readonly Step[]): Step[] =>
  allSteps(steps).flatMap((step) =>
    step.do === 'for_each' && 'players' in step && step.players === 'all' ? allSteps(step.steps) : [],
  );

/** Whether the turns belong to everyone alike: no phase offers a verb, and all the players choose in one. */
export function isSimultaneous({ phases, verbs }: Definition): boolean {
  if (verbs.length > 0 && phases.some(({ automatic }) => !automatic)) return false;
  const steps = phases.flatMap(({ on_enter, on_exit }) => [...on_enter.steps, ...on_exit.steps]);
  return doneByAll(steps).some((step) => step.do === 'choose');
}

interface ZoneMove {
  from: string;
  to: string;
  changesOwner: boolean;
}

function wholeZoneMoves(steps: readonly Step[]): ZoneMove[] {
  return steps
    .filter((step): step is MoveStep => step.do === 'move')
    .flatMap(({ cards, to, owner }) => {
      if (typeof cards !== 'object' || cards.where !== undefined || cards.count !== undefined) return [];
      const changesOwner = owner !== undefined || cards.owner !== undefined;
      return (cards.zones ?? []).map((from) => ({ from, to, changesOwner }));
    });
}

/** The moves by which a whole zone ends up as the same zone of another player, directly or through a second. */
function passesAmong(steps: readonly Step[]): ZoneMove[] {
  const moves = wholeZoneMoves(steps);
  const isUndone = (move: ZoneMove): boolean =>
    moves.some(({ from, to }) => from === move.to && to === move.from);
  return moves.filter((move) => move.changesOwner && isUndone(move));
}

/** How a game hands zones from player to player. Zones are given by their place in the definition. */
export class Passing {
  private readonly routes: boolean[][];
  /** By zone: whether the game's own rules send it round the table, so that its cards are nobody's yet. */
  readonly isPack: boolean[];

  constructor(definition: Definition) {
    const { zones } = definition;
    const scripts = allScripts(definition);
    const onCards = new Set<Script>(
      definition.cards.flatMap(({ abilities }) => abilities.map(({ script }) => script)),
    );
    const passes = scripts.flatMap(({ steps }) => passesAmong(allSteps(steps)));
    const rounds = scripts.flatMap((script) =>
      onCards.has(script) ? [] : passesAmong(doneByAll(script.steps)),
    );
    this.routes = zones.map((source) =>
      zones.map(({ id }) => passes.some(({ from, to }) => from === source.id && to === id)),
    );
    this.isPack = zones.map(({ id }) => rounds.some(({ from, to }) => from === id || to === id));
  }

  isPass(from: number, to: number): boolean {
    return this.routes[from][to];
  }
}
