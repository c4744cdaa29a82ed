/* Phrases in which one thing is given up for another. Such a deal is always the player's to decline. */
import { asIds, asList } from '../../../game/edits/keys';
import { paramsIn, presetIdOf } from '../../../game/edits/presets';
import { ifDone, optionally, payment, type Effects } from '../dependents';
import type { Grammar } from '../grammar';
import type { Lexicon } from '../lexicon';
import { selection } from './nouns';

export function addPayments(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  grammar.add('reward', 'to <effects> | for [+] <effects:gains>');
  grammar.add('bargain', '<effect:closed_effect> <reward>', ({ effect, reward }) => {
    const price = asList(effect).at(-1);
    const { to, count = 1, from = lexicon.role('hand'), filter, optional, any_number } = paramsIn(price);
    const isChosen = ['discard', 'trash'].includes(presetIdOf(price));
    const isPrice =
      isChosen ||
      ['exhaust', 'reveal'].includes(presetIdOf(price)) ||
      [lexicon.role('trash'), lexicon.role('discard')].includes(String(to));
    const done = isPrice && ifDone(lexicon, effect as Effects, reward as Effects);
    if (!done) return undefined;
    const then = optionally(lexicon, done);
    if (!isChosen || count === 1 || optional || any_number) return then;
    const cards = selection({ zones: asIds(from) }, filter);
    return [make('if', { condition: make('has_cards', { cards, at_least: count }), then })];
  });
  const offer = (costs: unknown, effects: unknown): Effects => {
    const { condition, paying } = payment(lexicon, costs);
    return [make('if', { condition, then: [make('may', { effects: [...paying, ...asList(effects)] })] })];
  };
  grammar.add(
    'paid_for',
    '(pay|spend|lose) <costs> to <effects> | (convert|exchange|trade) <costs> (into|to|for) <effects:gains>',
    ({ costs, effects }) => offer(costs, effects),
  );
  grammar.add('effect', '<bargain> | <paid_for>');
  // "You may" adds nothing to these.
  grammar.add('effect', '[you] (may|can) (<bargain>|<paid_for>)', undefined, { cost: -1 });
  grammar.add('effect', '[you] may (pay|spend) <costs> [for [+] <effects:gains>]', ({ costs, effects }) =>
    offer(costs, effects),
  );
  grammar.add(
    'effect',
    '(convert|turn) all [[of] your] <from:tracker> (into|to) <tracker>',
    ({ from, tracker }) => [
      make('gain', { tracker, amount: make('tracker_value', { tracker: from }) }),
      make('set_tracker', { tracker: from, value: 0 }),
    ],
  );
}
