/* Headings that say on what event an ability works. */
import { withoutUndefined, type JsonObject } from '../../../fx/json';
import { EVENT_SLOTS } from '../../../fx/selections';
import type { Slots } from '../../../fx/slots';
import { EVENT_ENGLISH, aboutThisCard } from '../../../fx/wording/nouns';
import { asIds, asObject } from '../../../game/edits/keys';
import { type Grammar } from '../grammar';
import type { Lexicon } from '../lexicon';
import { paramsOf, summaryPieces } from '../summary-rules';
import { TRASH } from './saying';
import { selection } from './nouns';

/** An ability as far as its heading says. Its `effects` are those that pay for it, a `guard` is an "If…:", and `onlyThisTurn` an event to wait for once. */
export type Opening = JsonObject;

const WHEN = '(when|whenever|each time|every time|after)';

function addEvents(lexicon: Lexicon, grammar: Grammar): void {
  const zones = { type: 'event_zones', label: 'Zones' };
  const slots = { ...EVENT_SLOTS, from: zones, to: zones } as unknown as Slots;
  grammar.add('event_zones', '[any|their!] <zones>');
  for (const [event, summary] of Object.entries(EVENT_ENGLISH)) {
    const about = {
      event: summary,
      own_event: aboutThisCard(summary),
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
  const deeds: [active: string, passive: string, JsonObject][] = [
    ['(buy|purchase)', 'be (bought|purchased)', { event: 'action', verb: lexicon.buyingVerb() }],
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
  // Where cards leave play before the turn's end, none would be there to hear it.
  const isCleared = lexicon.survey.byTurns.some(({ preset, params }) => {
    const { zones, filter } = asObject(params.cards);
    return preset === 'move_cards' && !filter && asIds(zones).includes(lexicon.role('play'));
  });
  if (isCleared)
    grammar.add(
      'timing',
      'at [the] end of [your] turn',
      () => ({ onlyThisTurn: { event: 'turn_end', by: 'player' } }),
      { cost: -1 },
    );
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
  grammar.add('opening', 'as you play this [card] (:|,)', () => ({ kind: 'announced' }));
  grammar.add('opening', '(passive|ongoing|static) :', () => ({ kind: 'passive' }));
  grammar.add('opening', '(play|effect) :', () => ({}));
  grammar.add('opening', 'if <guard:condition> :', (parts) => parts);
}

export function addTimings(lexicon: Lexicon, grammar: Grammar): void {
  addEvents(lexicon, grammar);
  addTriggers(lexicon, grammar);
}
