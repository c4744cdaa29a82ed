import type { RevealStep } from '../../game/steps';
import { CardRef, keepCards } from '../formulas/card-ref';
import { Players } from '../formulas/players';
import { Selector } from '../formulas/selection';
import type { StepScope } from '../compiler/scope';
import { tell, type Clue } from '../state/clues';
import { DESIGN } from '../state/fields';
import { confuseWithTwins, reveal } from '../state/knowledge';

function compileTelling(step: RevealStep, clue: Clue, scope: StepScope): void {
  const cards = new Selector(step.cards, scope);
  const like = step.like === undefined ? null : new CardRef(step.like, scope);
  const result = step.as ? scope.define(step.as, 'cards', cards.picked) : null;
  scope.emit((next) => (table) => {
    const start = cards.take(table);
    for (let i = start; i < table.pickedEnd; i++) {
      const card = table.picked[i];
      const model = like === null ? card : like.first(table);
      if (model === 0) break;
      const design = table.memory[model + DESIGN];
      const matches = tell(table, card, clue, clue.bitByDesign[design]);
      table.recorder?.told?.(card, clue.attribute, design, matches);
    }
    keepCards(table, start, result);
    return next;
  });
}

export function compileReveal(step: RevealStep, scope: StepScope): void {
  const clue = scope.program.layout.clues.find(({ attribute }) => attribute === step.attribute);
  if (clue) return compileTelling(step, clue, scope);
  const cards = new Selector(step.cards, scope);
  const to = step.to === undefined || step.to === 'all' ? null : new Players(step.to, scope);
  const shown = typeof step.cards === 'string' && to === null ? scope.find(step.cards) : undefined;
  // Once everyone has seen a pick, moving it hides nothing.
  if (shown) scope.bind((step.cards as string).slice(1), { ...shown, picked: false });
  const result = step.as ? scope.define(step.as, 'cards', cards.picked && to !== null) : null;
  scope.emit((next) => (table) => {
    const start = cards.take(table);
    const viewers = to === null ? table.layout.everyone : to.of(table);
    if (cards.picked)
      for (let i = start; i < table.pickedEnd; i++) confuseWithTwins(table, table.picked[i], viewers);
    for (let i = start; i < table.pickedEnd; i++) reveal(table, table.picked[i], viewers);
    keepCards(table, start, result);
    return next;
  });
}
