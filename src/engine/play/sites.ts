import type { Definition, Verb } from '../../game/definition';
import { allSteps, type ChooseStep, type Step } from '../../game/steps';
import { allScripts } from '../../game/walk-steps';
import type { Rules } from './rules';
import type { Raiser } from '../state/routine';

/** Where a decision can arise: a verb, or a `choose` step. */
export interface Site {
  /** Made of ids, never of labels. */
  key: string;
  /** Shared by choices that do the same to what is picked, so that each learns from the others. */
  kind: string;
  raiser: Raiser;
  verb: Verb | null;
  step: ChooseStep | null;
  /** The zone that picked cards are moved to, if they are. */
  destination: string | null;
}

function fateOf(step: ChooseStep, later: Step[]): Step | undefined {
  const name = `$${step.as ?? 'chosen'}`;
  return later.find((other) => other.do !== 'choose' && 'cards' in other && other.cards === name);
}

function kindOf(step: ChooseStep, fate: Step | undefined): string | null {
  if (step.what !== 'cards' || !fate) return null;
  const effect = fate.do === 'move' ? fate.to : fate.do === 'adjust' ? fate.tracker : fate.do;
  return `${step.min === 0 ? 'may' : 'must'}:${effect}`;
}

export function verbSites({ verbs }: Definition): Site[] {
  return verbs.map((verb) => {
    const key = `verb:${verb.id}`;
    const raiser: Raiser = { kind: 'verb', id: verb.id, label: verb.label };
    return { key, kind: key, raiser, verb, step: null, destination: null };
  });
}

export function choiceSites({ program }: Rules): Map<ChooseStep, Site> {
  const fates = new Map<Step, Step | undefined>();
  for (const script of allScripts(program.definition)) {
    allSteps(script.steps).forEach((step, index, steps) => {
      if (step.do === 'choose') fates.set(step, fateOf(step, steps.slice(index + 1)));
    });
  }
  const sites = new Map<ChooseStep, Site>();
  const counts = new Map<string, number>();
  for (const choice of program.choiceAt) {
    if (!choice || sites.has(choice.step)) continue;
    const { step, routine } = choice;
    const { raiser } = routine;
    const ordinal = (counts.get(raiser.id) ?? 0) + 1;
    counts.set(raiser.id, ordinal);
    const key = `choice:${raiser.id}:${ordinal}`;
    const fate = fates.get(step);
    const destination = fate?.do === 'move' ? fate.to : null;
    sites.set(step, { key, kind: kindOf(step, fate) ?? key, raiser, verb: null, step, destination });
  }
  return sites;
}
