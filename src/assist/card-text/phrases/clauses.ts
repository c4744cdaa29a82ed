/* How effects are joined: "and", "then", "or", "if", "unless", "you may", and what other players do. */
import type { JsonObject } from '../../../fx/json';
import { asIds, asList, asObject } from '../../../game/edits/keys';
import { paramsIn, presetIdOf } from '../../../game/edits/presets';
import { ifDone, optionally, payment, withParams, type Effects } from '../dependents';
import type { Found, Grammar, Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import { EARLIER } from '../pronouns';
import { isStanding } from '../references';
import type { Token } from '../tokens';
import { selection } from './nouns';

/** Clauses in a row, and what the next one must agree with. */
interface List {
  effects: Effects;
  length: number;
  /** Its first verb ends in "s". */
  isInflected: boolean;
  /** How the last clause began, if that makes a difference. */
  last: 'may' | 'others' | 'plain';
  /** A bare comma is its last joint, so it may be the start of "A, B or C". */
  isLoose: boolean;
}

const OTHERS =
  /^(each|every|all|both|everyone|everybody|target|an?|another|that|the|opponents?|your|other|as)$/;

const isInflected = ({ word, stem }: Token): boolean =>
  word !== stem && word.endsWith('s') && stem !== 'card';
const isChoice = (effect: unknown): boolean => presetIdOf(effect) === 'choose_one';

function extended(
  list: List,
  joint: string,
  next: List,
  { tokens }: Pick<Found, 'tokens'>,
): List | undefined {
  const isNewSubject = next.last !== 'plain' || tokens[0].word === 'you';
  // In "Each opponent discards a card and draws a card", the second verb is not yours.
  if (next.isInflected && !list.isInflected) return undefined;
  if (list.last !== 'plain' && joint !== 'then' && !isNewSubject) return undefined;
  return {
    ...list,
    effects: [...list.effects, ...next.effects],
    length: list.length + 1,
    last: next.last,
    isLoose: joint === ',',
  };
}

/** `voice` is "order" for what the player does, and "deed" for what follows "each opponent". */
function addLists(lexicon: Lexicon, grammar: Grammar, voice: 'order' | 'deed', whole: string): void {
  const [clause, closed, list, option] = ['clause', 'closed', 'list', 'option'].map(
    (name) => `${voice}_${name}`,
  );
  grammar.add(clause, '<effect>', ({ effect }, { tokens: [first, second] }): List | undefined => {
    const isMay = first.word === 'may' || second?.word === 'may';
    if (voice === 'deed' && !isInflected(first) && first.word !== 'may') return undefined;
    const last = isMay ? 'may' : OTHERS.test(first.word) ? 'others' : 'plain';
    return {
      effects: effect as Effects,
      length: 1,
      isInflected: voice === 'deed' || isInflected(first),
      last,
      isLoose: false,
    };
  });
  grammar.add(list, `<${clause}>`);
  // What follows "If…, draw a card" is a part of it. After "You may…" or "Each opponent…", it may or may not be.
  grammar.add(closed, `<list:${list}>`, ({ list: sofar }, { isOpen }) => {
    const last = (sofar as List).effects.at(-1);
    return !isOpen || (['may', 'for_each_player'].includes(presetIdOf(last)) && !paramsIn(last).then)
      ? sofar
      : undefined;
  });
  grammar.add(`${clause}_words`, `<${clause}>`, (parts, { tokens }) => ({
    next: parts[clause],
    first: tokens[0],
  }));
  const joints = { then: '[,] [and] then [,]', and: '[,] and [also]', ',': ',' };
  for (const [joint, words] of Object.entries(joints))
    grammar.add(list, `<list:${closed}> ${words} <after:${clause}_words>`, ({ list: sofar, after }) => {
      const { next, first } = after as { next: List; first: Token };
      return extended(sofar as List, joint, next, { tokens: [first] });
    });
  // "+1 Card +2 Coins" needs no joint.
  grammar.add(
    list,
    `<list:${closed}> + (<tracker_amount>|<some_cards>)`,
    ({ list: sofar, tracker_amount, some_cards }) => {
      const { effects, length, last } = sofar as List;
      const [amount, tracker] = asList(tracker_amount ?? some_cards);
      const next = tracker_amount
        ? lexicon.make('gain', { tracker, amount })
        : lexicon.make('draw', { count: amount });
      return last === 'plain'
        ? { ...(sofar as List), effects: [...effects, next], length: length + 1 }
        : undefined;
    },
  );
  const effectsOf = ({ list: all }: Parts): Effects => (all as List).effects;
  grammar.add(whole, `<list:${list}>`, effectsOf, { opens: true });

  // In "Each opponent discards a card or loses 2 life", neither option is yours.
  grammar.add(option, `<list:${list}>`, (parts) => {
    const { isLoose, isInflected, last, effects } = parts.list as List;
    const isOthers = voice === 'order' && (isInflected || last === 'others');
    return isLoose || isOthers || effects.some(isChoice) ? undefined : effects;
  });
  grammar.add(`${option}_closed`, `<effects:${option}>`, ({ effects }, { isOpen }) =>
    isOpen ? undefined : effects,
  );
  grammar.add(
    `${option}s`,
    `[<before:${option}s> (,|[,] or)] <effects:${option}_closed>`,
    ({ before, effects }) => [...asList(before), { effects }],
  );
  const choice = ({ before, effects }: Parts): Effects => [
    lexicon.make('choose_one', { options: [...asList(before), { effects }] }),
  ];
  grammar.add(whole, `[either] <before:${option}s> ([,] or|/) <effects:${option}>`, choice, { opens: true });
  // "A and B or C" can also be A, and then a choice.
  grammar.add(
    whole,
    `<list:${closed}> ${`(${joints.then}|${joints.and})`} [either] <before:${option}s> [,] or <effects:${option}>`,
    (parts) => ((parts.list as List).last === 'plain' ? [...effectsOf(parts), ...choice(parts)] : undefined),
    { opens: true },
  );
}

function addOptions(lexicon: Lexicon, grammar: Grammar): void {
  grammar.add('branch', '<effects> [\\( if <condition> \\)]', ({ effects, condition }) =>
    (effects as Effects).some(isChoice) && asList(effects).length === 1
      ? undefined
      : { ...(condition !== undefined && { if: condition }), effects },
  );
  grammar.add('branch', '\\( <effects> \\) [\\( if <condition> \\)]', ({ effects, condition }) => ({
    ...(condition !== undefined && { if: condition }),
    effects,
  }));
  grammar.add('branch', '<gains>', ({ gains: effects }) => ({ effects }));
  grammar.add('listed_branches', '[<before:listed_branches> (; [or]|/)] <branch>', ({ before, branch }) => [
    ...asList(before),
    branch,
  ]);
  grammar.add('branches', '<listed_branches>', undefined, { opens: true });
  grammar.add(
    'branches',
    '<before:order_options> [,] or <effects:order_option>',
    ({ before, effects }) => [...asList(before), { effects }],
    { opens: true },
  );
  grammar.add(
    'effect',
    '(choose|pick|select) [1] [of the following] (:|-|—|,) <options:branches>',
    (parts) => (asList(parts.options).length > 1 ? [lexicon.make('choose_one', parts)] : undefined),
  );
}

function addConditionals(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  const conditional = ({ condition, unless, then, else: otherwise }: Parts): Effects => [
    make('if', { condition: condition ?? make('not', { condition: unless }), then, else: otherwise }),
  ];
  grammar.add('closed_effects', '<list:order_list>', ({ list }, { isOpen }) =>
    isOpen ? undefined : (list as List).effects,
  );
  grammar.add('closed_effect', '<effect>', ({ effect }, { isOpen }) => (isOpen ? undefined : effect));
  grammar.add('several', '<list:order_list>', ({ list }, { isOpen }) =>
    !isOpen && (list as List).length > 1 ? (list as List).effects : undefined,
  );
  grammar.add(
    'effect',
    '\\( <effects> \\)',
    ({ effects }, { tokens }) => (tokens.length > 3 ? effects : undefined),
    { cost: 1 },
  );
  grammar.add(
    'effect',
    '(if <condition>|unless <unless:condition>) [,|:|, then|then] <then:effects>',
    conditional,
  );
  grammar.add(
    'effect',
    'if <condition> [,] <then:closed_effects> (,|;) (otherwise|else|if not) [,] <else:effects>',
    conditional,
  );
  // After several effects, these words may be about the last or about them all.
  for (const [symbol, first] of [
    ['effect', 'closed_effect'],
    ['effects', 'several'],
  ]) {
    grammar.add(
      symbol,
      `<then:${first}> [,] ([but] [only] if <condition>|unless <unless:condition>)`,
      conditional,
    );
    grammar.add(symbol, `<effects:${first}> unless you (pay|spend) <costs>`, ({ effects, costs }) => {
      const { condition, paying } = payment(lexicon, costs);
      return [make('choose_one', { options: [{ if: condition, effects: paying }, { effects }] })];
    });
  }
  grammar.add(
    'effect',
    '<effects:closed_effect> (twice|<times:integer> times!)',
    ({ effects, times = 2 }, { tokens }) =>
      /^(draw|gain|deal|heal)$/.test(tokens[0].word) ? [make('repeat', { times, effects })] : undefined,
  );
  grammar.add('repeats', '<number> time :');
  grammar.add('effects', '<effects:several> <times:per>', (parts) => [make('repeat', parts)]);
  grammar.add('effect', '<times:per> , <effects>', (parts, { tokens }) =>
    tokens.some(({ word }) => ['it', 'its', 'that', 'them'].includes(word))
      ? undefined
      : [make('repeat', parts)],
  );
  grammar.add(
    'effect',
    '<first:closed_effect> (,|;) if you do [,] <effects>',
    ({ first, effects }) => ifDone(lexicon, first as Effects, effects as Effects),
    { cost: 1 },
  );
  grammar.add('effect', '<until:duration> , <effects>', ({ until, effects }) =>
    asList(effects).every((effect) => isStanding(lexicon, effect))
      ? asList(effects).map((effect) => withParams(lexicon, effect, { until }))
      : undefined,
  );
}

function addSubjects(lexicon: Lexicon, grammar: Grammar): void {
  const forEach = ({ players, effects }: Parts): Effects => [
    lexicon.make('for_each_player', { players, effects }),
  ];
  const theirs = { isTheirs: true, cost: 1 };
  grammar.add('deeds', '[also] <deed_effects>', undefined, theirs);
  grammar.add('deeds', '(does! this :|must) <effects>', undefined, theirs);
  grammar.add('their_orders', '[each|must] <effects>', undefined, theirs);
  grammar.add(
    'their_state',
    '(with|who have) <bound> (<unit>|<kind> in <zones>)',
    ({ bound, unit: tracker, kind, zones }) => {
      const a = tracker
        ? lexicon.make('tracker_value', { tracker })
        : lexicon.make('count_cards', { cards: selection({ zones }, kind) });
      return lexicon.make('compare', { a, ...asObject(bound) });
    },
    { isTheirs: true },
  );
  grammar.add(
    'effect',
    '(each|every) (opponent|player|other player) <where:their_state> <effects:deeds>',
    (parts, { tokens }) => {
      const players = { opponent: 'opponents', player: 'all', other: 'others' }[tokens[1].stem];
      return [lexicon.make('for_each_player', { ...parts, players })];
    },
  );
  grammar.add('effect', '<players> <effects:their_orders>', forEach);
  grammar.add(
    'effect',
    '((force|cause) <players:rivals> to|(make|have) <players:rivals>) <effects:their_orders>',
    forEach,
  );
  grammar.add('rivals', '<other_player> | <players>');
  grammar.add(
    'effect',
    'you and <other:other_player> (each|both) <effects:their_orders>',
    ({ other, effects }) =>
      other === 'opponents' ? [...(effects as Effects), ...forEach({ players: other, effects })] : undefined,
  );
  grammar.add(
    'effect',
    'they! <effects:their_orders>',
    ({ effects }) => forEach({ players: EARLIER, effects }),
    { cost: 1 },
  );
  grammar.add('effect', '(you [must]|immediately|also) <effect>', ({ effect }, { tokens }) =>
    /^(you|may|if)$/.test(tokens[1].word) || OTHERS.test(tokens[1].word) ? undefined : effect,
  );
  grammar.add(
    'effect',
    '(may|you can|you may also|you may choose to|you may choose that|optionally) <effects>',
    ({ effects }) => optionally(lexicon, effects as Effects),
  );
}

/** What a summary's rule gives: a list of one effect, in the form that other words for it give too. */
export function asEffects(lexicon: Lexicon, effect: JsonObject): Effects | undefined {
  const { effects, chooser, options, optional } = paramsIn(effect);
  // From a shared zone, a card that went to your own discard pile would be gained, which "discard" never means.
  const { from, to = 'discard' } = paramsIn(effect);
  if (presetIdOf(effect) === 'discard' && asList(from).some(lexicon.isShared) && !lexicon.isShared(to))
    return undefined;
  // Nor is a card "destroyed" by going from a hand or a pile to the discards.
  if (
    presetIdOf(effect) === 'destroy' &&
    asIds(from).some(lexicon.isOutOfPlay) &&
    to === lexicon.role('discard')
  )
    return undefined;
  // "Put it in your hand" is a plain move, although a preset for rows has the same words.
  const { row } = paramsIn(effect);
  if (typeof row === 'string' && !lexicon.survey.game.zones[row]?.row) return undefined;
  // Cards that leave a deck come off its top, unless the text says to search it.
  if (
    ['discard', 'force_discard'].includes(presetIdOf(effect)) &&
    [from].flat().includes(lexicon.role('deck'))
  )
    return undefined;
  if (presetIdOf(effect) === 'may') return chooser ? [effect] : optionally(lexicon, effects as Effects);
  return isChoice(effect) && asList(options).length < 2 && !optional ? undefined : [effect];
}

export function addClauses(lexicon: Lexicon, grammar: Grammar): void {
  addLists(lexicon, grammar, 'order', 'effects');
  addLists(lexicon, grammar, 'deed', 'deed_effects');
  addOptions(lexicon, grammar);
  addConditionals(lexicon, grammar);
  addSubjects(lexicon, grammar);
}
