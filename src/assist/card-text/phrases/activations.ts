/* Headings that say what it takes to use an ability, and those that the game already has. */
import { capitalize } from '../../../fx/english';
import { withoutUndefined, type JsonObject } from '../../../fx/json';
import { asIds, asList, asObject } from '../../../game/edits/keys';
import { paramsIn } from '../../../game/edits/presets';
import { usesIn } from '../../built-in/survey';
import { literal, type Grammar } from '../grammar';
import type { Lexicon } from '../lexicon';
import { TRASH } from './saying';
import { addList, bothFilters, otherThanThis, selection } from './nouns';
import type { Opening } from './timings';

export function addActivations(lexicon: Lexicon, grammar: Grammar): void {
  const { make, survey } = lexicon;
  const scrapping = usesIn({ action_definitions: survey.game.action_definitions }).find(
    ({ preset }) => preset === 'scrap_this',
  );
  const leaving = (role: 'trash' | 'discard'): JsonObject => ({
    uses_per_turn: 1,
    effects: [make('move_cards', { cards: '$source', to: lexicon.role(role) })],
  });
  grammar.add(
    'price_of_use',
    'once (a|per|each) turn | once (during|on) [each of] your turn | action | activate | use',
    () => ({ uses_per_turn: 1 }),
  );
  grammar.add('price_of_use', 'twice (a|per|each) turn', () => ({ uses_per_turn: 2 }));
  grammar.add('price_of_use', '<uses_per_turn:number> time (a|per|each) turn', (parts) => parts);
  grammar.add('price_of_use', 'as often as you like', () => ({ uses_per_turn: 'unlimited' }));
  grammar.add('price_of_use', '[pay|spend] <costs>', (parts) => parts);
  grammar.add('price_of_use', 'if <requires:condition>', (parts) => parts);
  grammar.add('price_of_use', `(${TRASH}|sacrifice) [this [card|<tag_name>]]`, (_, { tokens }) => ({
    label: capitalize(tokens[0].stem),
    ...(scrapping
      ? { id: asIds(scrapping.params.abilities)[0], shorthand: true, uses_per_turn: 1 }
      : leaving('trash')),
  }));
  grammar.add('price_of_use', '(exhaust|tap) [this [card|<tag_name>]]', () => ({
    uses_per_turn: 'unlimited',
    requires: make('not', { condition: make('has_tag', { tags: ['exhausted'] }) }),
    effects: [make('exhaust')],
  }));
  const payments = [
    ['discard', 'hand', 'discard'],
    [TRASH, 'hand', 'trash'],
    ['sacrifice', 'play', 'discard'],
  ] as const;
  for (const [verb, from, to] of payments)
    grammar.add(
      'price_of_use',
      `${verb} <some_kind> ${from === 'hand' ? '[from your hand]' : ''}`,
      ({ some_kind }) => {
        const [count, filter] = asList(some_kind);
        const zones = [lexicon.role(from)];
        const paying = make(from === 'hand' ? to : 'choose_and_move', {
          count,
          filter,
          from: zones,
          to: lexicon.role(to),
        });
        const isClear = from === 'hand' || (asObject(filter).tags && !lexicon.has('trash'));
        return isClear
          ? {
              requires: make('has_cards', { cards: selection({ zones }, filter), at_least: count }),
              effects: [paying],
            }
          : undefined;
      },
    );
  addList(grammar, 'prices_of_use', 'price_of_use', '(,|and)');
  grammar.add('conditions_of_use', '<prices_of_use>', ({ prices_of_use }) => {
    const parts = asList(prices_of_use).map(asObject);
    const all = (key: string): unknown[] => parts.flatMap((part) => part[key] ?? []);
    const [conditions, limits] = [all('requires'), all('uses_per_turn')];
    const isOnlyIf = parts.every((part) => Object.keys(part).join() === 'requires');
    // Where the text sets no limit, there is none.
    const uses = limits.find((limit) => limit !== 'unlimited') ?? 'unlimited';
    const requires = conditions.length > 1 ? make('all', { conditions }) : conditions[0];
    const given = {
      requires,
      costs: all('costs'),
      effects: all('effects'),
      uses_per_turn: uses === 1 ? [] : uses,
    };
    const { id, label, shorthand } = Object.assign({}, ...parts) as JsonObject;
    const kept = Object.entries(given).filter(([, value]) => [value ?? []].flat().length > 0);
    return isOnlyIf
      ? undefined
      : withoutUndefined({ id, label, shorthand, kind: 'activated', ...Object.fromEntries(kept) });
  });
  grammar.add('opening', 'once (a|per|each) turn ,', () => ({ kind: 'activated' }));
  grammar.add('opening', 'once (a|per|each) turn , you may', () => ({ kind: 'activated' }), { cost: -1 });
  grammar.add(
    'opening',
    'once (a|per|each) turn , [you may] (pay|spend) <costs> to',
    ({ costs }) => ({ kind: 'activated', costs }),
    { cost: -3 },
  );
  // With no colon, this may also be a single offer as the card is played.
  grammar.add('opening', '(pay|spend) <costs> to', ({ costs }) => ({
    kind: 'activated',
    costs,
    uses_per_turn: 'unlimited',
  }));
  grammar.add('opening', '(pay|spend) <costs> to', ({ costs }) => ({ kind: 'activated', costs }));
  grammar.add('opening', '<tag:tag_name> ally [ability] :', ({ tag }) => {
    const cards = selection(
      { zones: [lexicon.role('play')] },
      bothFilters(lexicon, { tags: [tag] }, otherThanThis(lexicon)),
    );
    return {
      label: `${survey.label('tag', String(tag))} ally`,
      kind: 'activated',
      shorthand: true,
      requires: make('has_cards', { cards }),
    };
  });
}

/** A name that the game's abilities already go by means on a new card what it means on them. */
export function addHeadings({ survey }: Lexicon, grammar: Grammar): void {
  const abilities = survey.cards.flatMap((card) => card.abilities).filter(({ label }) => label);
  const ids = new Map(abilities.map(({ label, id }) => [label!.toLowerCase(), id]));
  const headings = new Map<string, Opening>();
  for (const { effects, text, notes, costs, self, uses_per_turn: uses, ...rest } of abilities) {
    const opening = withoutUndefined({
      ...rest,
      costs: asList(costs).length > 0 ? costs : undefined,
      self: self || undefined,
      uses_per_turn: uses === 1 ? undefined : uses,
    });
    // Where the name does not stand for the payment too, that is among the effects.
    const isPaidFor = paramsIn(effects[0]).cards === '$source' && !rest.shorthand;
    if ((rest.shorthand || rest.kind === 'played') && !isPaidFor)
      headings.set(JSON.stringify(opening), opening);
  }
  for (const opening of headings.values())
    grammar.add(
      'opening',
      [...literal(String(opening.label)), { either: [literal('ability'), []] }, ...literal(':')],
      () => opening,
      { cost: -1 },
    );
  grammar.add('label', '[<before:label>] <any_word>', ({ before, any_word }) =>
    asList(before).length < 4 ? [...asList(before), any_word] : undefined,
  );
  grammar.add('opening', '<label> \\( <conditions_of_use> \\) :', ({ label, conditions_of_use }) => {
    const name = asList(label).join(' ');
    // A name that stands for nothing yet, such as "Ally (once a turn)", must not be passed over.
    return ids.has(name) || /^(trash|scrap|banish|exile|use)$/.test(name)
      ? withoutUndefined({ id: ids.get(name), label: capitalize(name), ...asObject(conditions_of_use) })
      : undefined;
  });
}
