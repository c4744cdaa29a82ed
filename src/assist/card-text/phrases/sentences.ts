/* What a sentence of card text can be: when an ability works, what it does, a keyword, or what the card is worth. */
import { capitalize } from '../../../fx/english';
import { own, withoutUndefined, type JsonObject } from '../../../fx/json';
import { EVENT_SLOTS } from '../../../fx/selections';
import type { Slots } from '../../../fx/slots';
import { EVENT_ENGLISH } from '../../../fx/wording/nouns';
import { asIds, asList, asObject } from '../../../game/edits/keys';
import { mentionsIn, usesIn } from '../../built-in/survey';
import { literal, type Grammar, type Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import type { Need } from '../needs';
import { paramsIn } from '../references';
import { paramsOf, summaryPieces } from '../summary-rules';
import type { Effects } from './clauses';
import { TRASH } from './effects';
import { addList, bothFilters, otherThanThis, selection } from './nouns';

/** An ability as far as its heading says. Its `effects` are those that pay for it, and a `guard` is an "If…:". */
export type Opening = JsonObject;

export interface Said {
  opening?: Opening;
  effects?: Effects;
  /** How the effects hang on the sentence before. */
  link?: 'done' | 'not_done' | 'otherwise' | 'instead';
  condition?: unknown;
  /** Its options are on the lines that follow. */
  opensChoice?: boolean;
  /** Whole abilities, from an example that was taught. */
  abilities?: JsonObject[];
  keywords?: JsonObject;
  attributes?: JsonObject;
  needs?: Need[];
}

const WHEN = '(when|whenever|each time|every time|after)';

function addEvents(lexicon: Lexicon, grammar: Grammar): void {
  const zones = { type: 'event_zones', label: 'Zones' };
  const slots = { ...EVENT_SLOTS, from: zones, to: zones } as unknown as Slots;
  grammar.add('event_zones', '[any|their!] <zones>');
  for (const [event, summary] of Object.entries(EVENT_ENGLISH)) {
    const about = {
      event: summary,
      own_event: summary
        .replaceAll('@{filter.a}', 'this card')
        .replace('[filter| on this card]', ' on this card'),
    };
    for (const [symbol, words] of Object.entries(about))
      if (symbol === 'event' || words !== summary)
        grammar.add(symbol, summaryPieces(lexicon, grammar, event, slots, words), (_, found) => {
          const { filter, ...params } = paramsOf(found, slots) ?? { event: undefined };
          return 'event' in params ? undefined : selection({ event, ...params }, filter);
        });
  }
  const [hand, deck, discard, play, market, trash] = (
    ['hand', 'deck', 'discard', 'play', 'market', 'trash'] as const
  ).map((role) => [lexicon.role(role)]);
  const buying = Object.entries(lexicon.survey.game.action_definitions ?? {}).find(
    ([, verb]) => verb.authored?.preset === 'buy',
  );
  const deeds: [active: string, passive: string, JsonObject][] = [
    ['(buy|purchase)', 'be (bought|purchased)', { event: 'action', verb: buying?.[0] ?? 'no_verb' }],
    [
      '(gain|acquire)',
      'be (gained|acquired)',
      { event: 'move', from: market, to: [...discard, ...deck, ...hand] },
    ],
    ['draw', 'be drawn', { event: 'move', from: deck, to: hand }],
    [TRASH, 'be (trashed|scrapped|banished|exiled)', { event: 'move', to: trash }],
    ['', '(die|be (destroyed|killed|defeated))', { event: 'move', from: play, to: discard }],
  ];
  for (const [active, passive, on] of deeds) {
    // A card that leaves for a shared zone belongs to nobody, so it cannot be told who sent it.
    if (active && on.to !== trash)
      grammar.add('event', `<by:player> ${active} <a_kind>`, ({ by, a_kind }) =>
        selection({ ...on, by }, a_kind),
      );
    grammar.add('event', `<a_kind> ${passive}`, ({ a_kind }) => selection(on, a_kind));
    grammar.add(
      'own_event',
      `${active && `you ${active} this [card|<tag_name>] |`} [this [card|<tag_name>]] ${passive}`,
      () => on,
    );
    if (active) grammar.add('own_event', passive.slice('be '.length), () => on);
  }
  grammar.add('event', '(a|another) (enemy|opposing) <kind> (die|be destroyed)', ({ kind }) =>
    selection({ ...deeds[4][2], by: 'opponents' }, kind),
  );
  grammar.add('event', '<a_kind> you control (die|be destroyed)', ({ a_kind }) =>
    selection({ ...deeds[4][2], by: 'player' }, a_kind),
  );
}

function addTriggers(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  const triggered = (on: unknown, more: JsonObject = {}): Opening => ({ kind: 'triggered', on, ...more });
  const PLAYED =
    'when (played|you play this [card]|this [card|<tag_name>] (be played|enter play|come into play))';
  grammar.add('timing', `${PLAYED} | (on|upon) (play|playing [this [card]]) | battlecry`, () => ({}), {
    cost: -3,
  });
  grammar.add('timing', `${WHEN} <event>`, ({ event }) => triggered(event));
  grammar.add('timing', `${WHEN} <own_event>`, ({ own_event }) => triggered(own_event, { self: true }));
  grammar.add('timing', 'on death | deathrattle', () =>
    triggered({ event: 'move', from: [lexicon.role('play')], to: [lexicon.role('discard')] }, { self: true }),
  );
  for (const [op, verb] of [
    ['>', 'gain'],
    ['<', 'lose'],
  ])
    grammar.add('timing', `${WHEN} <by:player> ${verb} <tracker>`, ({ by, tracker }) =>
      triggered(
        { event: 'adjust', by, tracker },
        { if: make('compare', { a: make('game_number', { fact: 'amount' }), op, b: 0 }) },
      ),
    );
  for (const [edge, words] of [
    ['start', '(start|beginning)'],
    ['end', 'end'],
  ]) {
    const at = `[at] [the] ${words} of`;
    grammar.add('timing', `${at} ([each of] <by:whose> turn|turn)`, ({ by = 'player' }) =>
      triggered({ event: `turn_${edge}`, by }),
    );
    grammar.add('timing', `${at} (each|every) turn`, () => triggered({ event: `turn_${edge}` }));
    grammar.add('timing', `${at} [each|every|the|a] round`, () => triggered({ event: `round_${edge}` }));
    grammar.add('timing', `${at} <by:whose> <phase:phase_name> phase`, (parts) =>
      triggered({ event: `phase_${edge}`, ...parts }),
    );
  }
  // "Each turn" may happen by itself, or be something that the player may do.
  grammar.add('timing', '(each|every) turn', () => triggered({ event: 'turn_start', by: 'player' }));
  grammar.add('timing', '(each|every) turn', () => ({ kind: 'activated' }));
  grammar.add(
    'whereabouts',
    '(while|as long as) (this [card] be|it be) in <zones> | while in <zones>',
    ({ zones }, { tokens }) => (tokens.at(-1)!.word === 'play' ? {} : { zones }),
  );
  grammar.add(
    'conditions_of_use',
    '<timing> [, <whereabouts>] [, if <condition>]',
    ({ timing, whereabouts, condition }) => {
      const opening = asObject(timing);
      const isPlain = !whereabouts && condition === undefined;
      return isPlain || (opening.kind === 'triggered' && !opening.if)
        ? withoutUndefined({ if: condition, ...opening, ...asObject(whereabouts) })
        : undefined;
    },
  );
  grammar.add('conditions_of_use', '<whereabouts>', ({ whereabouts }) => ({
    kind: 'passive',
    ...asObject(whereabouts),
  }));
  grammar.add('opening', '<timing> [,] | <conditions_of_use> :');
  grammar.add('opening', '<whereabouts> , <timing> [,|:]', ({ whereabouts, timing }) =>
    asObject(timing).kind === 'triggered' ? { ...asObject(timing), ...asObject(whereabouts) } : undefined,
  );
  grammar.add('opening', '<whereabouts> ,', ({ whereabouts }) => ({
    kind: 'passive',
    ...asObject(whereabouts),
  }));
  grammar.add('opening', '(passive|ongoing|static) :', () => ({ kind: 'passive' }));
  grammar.add('opening', '(play|effect) :', () => ({}));
  grammar.add('opening', 'if <guard:condition> :', (parts) => parts);
}

function addActivations(lexicon: Lexicon, grammar: Grammar): void {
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
  grammar.add('price_of_use', 'discard <some_kind> [from your hand]', ({ some_kind }) => {
    const [count, filter] = asList(some_kind);
    const cards = selection({ zones: [lexicon.role('hand')] }, filter);
    return {
      requires: make('has_cards', { cards, at_least: count }),
      effects: [make('discard', { count, filter })],
    };
  });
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
  grammar.add('opening', 'once (a|per|each) turn , [you may]', () => ({ kind: 'activated' }));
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
function addHeadings({ survey }: Lexicon, grammar: Grammar): void {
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

function addKeywords({ survey }: Lexicon, grammar: Grammar): void {
  const isPlain = { test: ({ word }: { word: string }) => !'()'.includes(word) };
  grammar.add('reminder', [{ either: [[{ symbol: 'reminder', as: 'before' }], []] }, isPlain], () => true);
  grammar.add('reminder', '[<reminder>] \\( <reminder> \\)', () => true);
  grammar.add(
    'keywords',
    '[<before:keywords> (,|and)] <keyword_name> [<a:integer> [<b:integer>]] [\\( <reminder> \\)]',
    ({ before, keyword_name: id, a, b }) => {
      const names = Object.keys(own(survey.game.keywords, String(id))?.parameters ?? {});
      const given = [a, b].filter((value) => value !== undefined);
      const values = Object.fromEntries(given.map((value, index) => [names[index], value]));
      return given.length <= names.length ? { ...asObject(before), [String(id)]: values } : undefined;
    },
  );
  grammar.add('sentence', '<keywords>', (parts) => parts);
}

function addWorth(lexicon: Lexicon, grammar: Grammar): void {
  const { make, survey } = lexicon;
  const counted = mentionsIn({ scoring: survey.game.scoring }, 'attribute');
  const scored = counted.find((id) =>
    /point|vp|victory|score|prestige|glory|honou?r/i.test(id + survey.label('attribute', id)),
  );
  const attribute = scored ?? 'points';
  const total = make('sum_attribute', { attribute, cards: { zones: lexicon.ownZones() } });
  const needs: Need[] = scored
    ? []
    : [
        {
          says: 'the points on a player’s cards to the score',
          keys: ['scoring', 'score'],
          value: total,
          isTerm: true,
        },
      ];
  grammar.add(
    'points',
    [
      {
        either: [
          'VP',
          'victory points',
          'points',
          ...(scored ? [survey.label('attribute', scored)] : []),
        ].map(literal),
      },
    ],
    () => true,
  );
  grammar.add(
    'worth',
    '(<integer>|<integer:signed>) <points> [<per>] [if <condition>]',
    ({ integer, per, condition }, { tokens }) => {
      // At the end of the game, a card that is given no place is any that the player owns.
      const { zones } = asObject(paramsIn(paramsIn(per).a ?? per).cards);
      const isPlaced = tokens.some(({ word }) => ['in', 'control', 'on'].includes(word));
      if (!isPlaced && zones && asList(zones).join() !== lexicon.ownZones().join()) return undefined;
      const value =
        per === undefined
          ? integer
          : integer === 1
            ? per
            : make('arithmetic', { a: integer, op: '*', b: per });
      return condition === undefined ? value : make('if_then_else', { condition, then: value });
    },
  );
  const END = '(at [the] (end of [the] game|game end)|end of [the] game|game end|endgame)';
  const worth = ({ worth: value }: Parts): Said => ({ attributes: { [attribute]: value }, needs });
  grammar.add('sentence', '[[this [card] be] worth] <worth>', (parts, { tokens }) =>
    tokens[0].word === '+' && (scored || lexicon.has('score')) ? undefined : worth(parts),
  );
  grammar.add(
    'sentence',
    `${END} [,|:] [[this [card] be] worth|score|gain] <worth> | [[this [card] be] worth|score|gain] <worth> ${END}`,
    worth,
  );
  grammar.add('sentence', '<attribute_name> : <number>', ({ attribute_name, number }) => ({
    attributes: { [String(attribute_name)]: number },
  }));
}

export function addSentences(lexicon: Lexicon, grammar: Grammar): void {
  addEvents(lexicon, grammar);
  addTriggers(lexicon, grammar);
  addActivations(lexicon, grammar);
  addHeadings(lexicon, grammar);
  addKeywords(lexicon, grammar);
  addWorth(lexicon, grammar);
  grammar.add(
    'body',
    '[(then|also|next|finally|afterward|in addition) [,]] <effects> | <effects:gains>',
    (parts) => parts,
  );
  grammar.add('body', '<a:gains> (or|/) <b:gains>', ({ a, b }) => ({
    effects: [lexicon.make('choose_one', { options: [{ effects: a }, { effects: b }] })],
  }));
  grammar.add('body', '(choose|pick|select) (1 [of the following]|between) [:|-|—] | choose :', () => ({
    opensChoice: true,
  }));
  grammar.add('sentence', '[<opening>] <body>', ({ opening, body }) =>
    withoutUndefined({ opening, ...asObject(body) }),
  );
  grammar.add('sentence', '<opening>', (parts, { tokens }) =>
    tokens.at(-1)!.word === ':' ? parts : undefined,
  );
  const links = {
    done: '(if|when) you (do|did) [so]',
    not_done: 'if you (do|did) not',
    otherwise: '(otherwise|else|if not)',
  };
  for (const [link, words] of Object.entries(links))
    grammar.add('sentence', `${words} [,|:] <effects>`, ({ effects }) => ({ link, effects }));
  grammar.add(
    'sentence',
    'if <condition> [,] (<effects:closed_effect> instead|instead <effects:closed_effect>)',
    (parts) => ({ link: 'instead', ...parts }),
  );
}
