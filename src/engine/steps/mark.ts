import { EXPIRIES, type MarkStep } from '../../game/steps';

import { CardRef } from '../formulas/card-ref';
import { Players } from '../formulas/players';
import { Selector } from '../formulas/selection';
import type { StepScope } from '../compiler/scope';
import { ATTACHED, COPYING, MARKED, NOBODY, SUMMED, PLACE } from '../state/fields';
import { reveal } from '../state/knowledge';
import { clearMarks, setMarks, setTarget, singleOut } from '../state/marks';
import type { Table } from '../state/table';
import { TagSet } from '../formulas/tags';

export function compileMark(step: MarkStep, scope: StepScope): void {
  const cards = new Selector(step.cards, scope);
  const until = EXPIRIES.indexOf(step.until ?? 'never');
  const changes = [
    ...(step.add_tags ?? []).map((tag) => [tag, true] as const),
    ...(step.remove_tags ?? []).map((tag) => [tag, false] as const),
    ...(step.exhausted === undefined ? [] : [['exhausted', step.exhausted] as const]),
  ].map(([name, wanted]) => ({
    tag: TagSet.covering(scope.program, [name])[0],
    bit: 1 << scope.program.survey.markedTags.indexOf(name),
    wanted,
  }));
  const hosts = step.attach_to ? new CardRef(step.attach_to, scope) : null;
  const models = step.copy_of ? new CardRef(step.copy_of, scope) : null;
  const targets = step.target ? new CardRef(step.target, scope) : null;
  const targetPlayers = step.target_player ? new Players(step.target_player, scope) : null;
  const controllers = step.controller ? new Players(step.controller, scope) : null;

  const mark = (table: Table, card: number): void => {
    const { memory, layout } = table;
    const before = memory[card + layout.marks];
    for (const { tag, bit, wanted } of changes) {
      if ((tag.printedOn(table, card) !== 0) === wanted) clearMarks(table, card, bit);
      else setMarks(table, card, bit, until);
    }
    const host = hosts?.first(table) ?? 0;
    if (host !== 0 && host !== card) {
      memory[card + layout.host] = host;
      singleOut(table, host);
      setMarks(table, card, ATTACHED, until);
    }
    if (targets !== null || targetPlayers !== null)
      setTarget(table, card, targets?.first(table) || ~(targetPlayers?.first(table) ?? NOBODY), until);
    if (controllers !== null) {
      memory[card + layout.controller] = controllers.first(table) + 1;
      memory[memory[card + PLACE] + MARKED] = 1;
    }
    const model = models?.first(table) ?? 0;
    if (model !== 0 && model !== card) {
      // What a card acts as cannot be dealt again for a bot, so copying is always done in the open.
      reveal(table, card, layout.everyone);
      reveal(table, model, layout.everyone);
      memory[card + layout.face] = memory[model + layout.face];
      memory[memory[card + PLACE] + SUMMED] = 0;
      if (layout.used !== 0) memory[card + layout.used] = 0;
      setMarks(table, card, COPYING, until);
    }
    if (memory[card + layout.marks] !== before) table.recorder?.marked?.(card);
  };
  scope.emit((next) => (table) => {
    const start = cards.take(table);
    for (let i = start; i < table.pickedEnd; i++) mark(table, table.picked[i]);
    table.pickedEnd = start;
    return next;
  });
}
