import { expose } from 'comlink';
import type { Examination } from '../assist/rulebook/examine';
import type { Statement } from '../assist/rulebook/statements';
import type { Expr } from '../fx/expr';
import { compileGame, type CompiledGame } from '../game/compile';
import type { Definition } from '../game/definition';
import type { Draft } from '../game/draft';
import { applyPatch, diff, type Patch } from '../game/edits/patch';
import type { Problem } from '../game/problems';
import { advisePrice, type MeasuredPrice, type PriceAdvice } from '../lab/audit/price-estimate';
import { valueOfSample, type SampleHand } from '../lab/quick-check/sample-hand';
import { planTrialGames, playTrialGame, type TrialGameResult } from '../lab/quick-check/trial-games';
import { runRuleTests, type RuleTestResult } from '../lab/rule-tests/run';

export interface Findings {
  playable: boolean;
  problems: Problem[];
  /** All that is printed on each card, in lower case, for searching. */
  printed: Record<string, string>;
}

let draft: Draft = {};
let compiled: CompiledGame = compileGame(draft);
let findings: Findings | undefined;

function definition(): Definition {
  if (!compiled.definition) throw new Error('The game has errors. Mend those first.');
  return compiled.definition;
}

/** The draft comes, and the findings go back, as patches: copying a large game would stall the page. */
const api = {
  check(change: Patch | undefined): Patch | undefined {
    draft = applyPatch(draft, change);
    compiled = compileGame(draft, { hidesIds: true });
    const printed = compiled.faces.map(({ id, label, types, text }) => [
      id,
      [label, ...types, ...text].join(' ').toLowerCase(),
    ]);
    const before = findings;
    findings = {
      playable: compiled.definition !== null,
      problems: compiled.problems,
      printed: Object.fromEntries(printed) as Findings['printed'],
    };
    return diff(before, findings);
  },

  ruleTests: (): RuleTestResult[] => runRuleTests(draft, definition()),

  /** One of the last checked draft's trial games; undefined past the last. */
  trial(index: number): TrialGameResult | undefined {
    const trial = planTrialGames(definition()).at(index);
    return trial && playTrialGame(definition(), trial);
  },

  sample: (formula: Expr, hand: SampleHand): number => valueOfSample(definition(), formula, hand),

  advisePrice: (card: string, measured: MeasuredPrice[]): PriceAdvice | null =>
    compiled.definition && advisePrice(compiled.definition, card, measured),

  examine: async (statements: Statement[]): Promise<Examination> =>
    (await import('../assist/rulebook/examine')).examine(statements),
};

export type CheckApi = typeof api;

expose(api);
