/* The English of players, zones, cards and events, from their compiled form. */
import { clausesOf, partsOf } from '../clauses';
import type { Context, IdKind } from '../context';
import { countedCards, fillSummary, listOf, withArticle } from '../english';
import { PLAYER_ENGLISH, type EventKind, type Expr } from '../expr';
import { isObject, own, wordOf, type JsonObject } from '../json';
import type { Filled } from '../slots';
import { wordCondition } from './conditions';
import { fillNumber, wordNumber } from './numbers';
import { overrideOf, ownSentence } from './overrides';

export const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** The argument of a formula whose operator is `name`. */
export function argumentOf(expr: unknown, name: string): JsonObject | undefined {
  return isObject(expr) && isObject(expr[name]) ? expr[name] : undefined;
}

export function wordIds(kind: IdKind, ids: unknown, context: Context): string {
  const labels = [ids].flat().map((id) => context.label(kind, wordOf(id)));
  return listOf(labels, 'or');
}

export function fillPlayer(ref: unknown): Filled {
  const word = ref === '$actor' || ref === undefined ? 'player' : wordOf(ref);
  const named =
    own({ $caller: 'the player who began this', $target: 'the target player' }, word) ?? 'that player';
  const text = own<string>(PLAYER_ENGLISH, word) ?? named;
  const whose = { player: 'your', left: "your left neighbour's", right: "your right neighbour's" };
  const possessive = own(whose, word) ?? (word === 'turn_player' ? "the active player's" : `${text}'s`);
  return { value: word, text, whose: possessive };
}

/** A formula reads several players' things together, and not each one's by itself. */
export function whoseTogether(ref: unknown, { playerCounts = [] }: Context): string {
  const hasOneRival = playerCounts.length > 0 && Math.max(...playerCounts) <= 2;
  const opponents = hasOneRival ? "your opponent's" : "your opponents'";
  const together = own({ opponents, others: "the other players'", all: "all players'" }, wordOf(ref));
  return together ?? fillPlayer(ref).whose!;
}

/** "In play" would not follow "from your". */
export const zoneName = (label: string): string => label.replace(/^in (.+)/i, '$1 area');

/** `text` has bare names, to follow a possessive, and `placed` has "your Hand or the Market". */
export function fillZones(ids: unknown, context: Context, last: 'and' | 'or', whose = 'your'): Filled {
  const zones = [ids].flat().map((id) => {
    if (id === '$home') return { name: "each one's starting place" };
    if (wordOf(id).startsWith('$')) return { name: 'that zone' };
    const owner = context.scopeOf?.('zone', wordOf(id)) === 'shared' ? 'the' : whose;
    return { name: zoneName(context.label('zone', wordOf(id))), owner };
  });
  const placed = zones.map(({ name, owner }, index) =>
    owner && owner !== zones[index - 1]?.owner ? `${owner} ${name}` : name,
  );
  const names = zones.map(({ name }) => name);
  return { value: ids as Expr, text: listOf(names, last), placed: listOf(placed, last) };
}

const PLURAL_VERBS: Record<string, string> = { is: 'are', has: 'have', does: 'do', shares: 'share' };

/** "it is red" as "that is red", and "its cost is 2" as "whose cost is 2". Not every condition can be. */
function asRelative(condition: string, isPlural: boolean): string | undefined {
  const [subject, verb, ...rest] = condition.split(' ');
  if (subject === 'its') return ['whose', verb, ...rest].join(' ');
  if (subject !== 'it' || !own(PLURAL_VERBS, verb)) return undefined;
  return ['that', isPlural ? PLURAL_VERBS[verb] : verb, ...rest].join(' ');
}

/** The cards that pass a condition, as a noun: "other Ship card whose cost is at most 4". */
export function fillKind(where: Expr | undefined, context: Context): Filled {
  const [adjectives, exceptions, relatives, provisos, notes] = [[], [], [], [], []] as string[][];
  for (const clause of where === undefined ? [] : clausesOf(where, overrideOf)) {
    const isDenied = partsOf(clause)[0] === '!';
    const test = overrideOf(clause) ? null : isDenied ? partsOf(clause)[1][0] : clause;
    const [tagged, named, same] = ['has_tag', 'is_design', 'matches'].map((name) => argumentOf(test, name));
    const sentence = ownSentence(clause);
    if (sentence) notes.push(sentence);
    else if (tagged && !tagged.of && !isDenied) adjectives.push(wordIds('tag', tagged.tags, context));
    else if (tagged && !tagged.of)
      adjectives.unshift(...[tagged.tags].flat().map((tag) => `non-${wordIds('tag', tag, context)}`));
    else if (named && !named.of)
      (isDenied ? exceptions : adjectives).push(wordIds('design', named.designs, context));
    else if (isDenied && same?.by === 'card' && same.cards === '$source' && !same.of)
      adjectives.unshift('other');
    else {
      const text = wordCondition(clause, context);
      const isSimple = !['and', 'or'].includes(partsOf(test)[0]) && asRelative(text, false);
      (isSimple ? relatives : provisos).push(text);
    }
  }
  const noun = (isPlural: boolean): string =>
    [
      ...adjectives,
      isPlural ? 'cards' : 'card',
      ...exceptions.map((names) => `other than ${names}`),
      relatives.map((text) => asRelative(text, isPlural)).join(' and '),
      provisos.length > 0 && `(if ${provisos.join(', and ')})`,
    ]
      .filter(Boolean)
      .join(' ');
  return { value: where, text: noun(false), many: noun(true), note: notes.join(' ') || undefined };
}

export const CARD_NAME_ENGLISH: Record<string, string> = {
  $source: 'this card',
  $card: 'the card',
  $outer: 'the other card',
  $event: 'that card',
  $host: 'the card that this is attached to',
  $group: 'the group',
  $each: 'that card',
};

function fillNamed(name: string, context: Context): Filled {
  // In an own preset that is read by itself, a parameter stands for the cards.
  const known = name.startsWith('@') ? context.label('design', name) : own(CARD_NAME_ENGLISH, name);
  const text = known ?? `the ${name.slice(1).replaceAll('_', ' ')} card`;
  const all = known ?? `${text}s`;
  return { value: name, text, all, one: `card among ${all}`, many: `cards among ${all}` };
}

function wordPicked({ count, pick, by }: JsonObject, kind: Filled, context: Context): string {
  const some = countedCards(fillNumber(count as Expr, context), kind);
  const end = pick === 'bottom' ? 'bottom' : 'top';
  if (pick === 'random') return `${some} at random from`;
  if (pick === 'highest' || pick === 'lowest')
    return `${some} with the ${pick} ${wordNumber(by as Expr, context).replace(/^its /, '')} in`;
  if (typeof count !== 'number') return `${some} from the ${end} of`;
  return `the ${end} ${count === 1 ? kind.text : some} of`;
}

/** A `$name` or a selection. `one` follows "for each", and `many` "the number of". */
export function fillCards(cards: unknown, context: Context, last: 'and' | 'or' = 'and'): Filled {
  if (typeof cards === 'string') return fillNamed(cards, context);
  const selection = fieldsOf(cards);
  const { zones, owner, cards: among, where, count } = selection;
  if (typeof among === 'string' && where === undefined && count === undefined)
    return fillNamed(among, context);
  const kind = fillKind(where as Expr, context);
  const place =
    typeof among === 'string'
      ? fillNamed(among, context).all
      : fillZones(zones, context, last, whoseTogether(owner, context)).placed;
  const filled = { value: cards as Expr, note: kind.note };
  if (count !== undefined) {
    const text = `${wordPicked(selection, kind, context)} ${place}`;
    return { ...filled, text, one: `card among ${text}`, many: `cards among ${text}` };
  }
  const [one, many] = [kind.text, kind.many].map((noun) => `${noun} ${among ? 'among' : 'in'} ${place}`);
  return { ...filled, text: `the ${many}`, one, many };
}

/** The one card that a formula asks about; undefined for the card under test. */
export function wordSubject(of: unknown, context: Context): string | undefined {
  if (of === undefined || of === '$card') return undefined;
  const { text, one } = fillCards(of, context);
  return isObject(of) && of.zones && of.count === undefined ? `the ${one}` : text;
}

/** Summaries of the fields of an event, in which `filter` is its `where`. */
export const EVENT_ENGLISH: Record<EventKind, string> = {
  play: '[by|@{by} [by=player|play|plays] @{filter.a}|@{filter.a} is played]',
  move: '@{filter.a}[by| of [by=player|yours|@{by.whose}]] moves[from| from @{from}][to| to @{to}]',
  adjust: '[by|@{by.whose} ][tracker|@{tracker}|any tracker] changes[filter| on @{filter.a}]',
  action: '[by|@{by}|a player] [by=player|use|uses] [verb|@{verb}|any action][filter| on @{filter.a}]',
  shuffle: '[to|@{to}|a zone] is shuffled',
  refill_failed: '[to|@{to}|a zone] cannot be refilled',
  phase_start: '[by|@{by.whose}|any] [phase|@{phase} ]phase starts',
  phase_end: '[by|@{by.whose}|any] [phase|@{phase} ]phase ends',
  turn_start: '[by|@{by.whose}|a] turn starts',
  turn_end: '[by|@{by.whose}|a] turn ends',
  round_start: 'a round starts',
  round_end: 'a round ends',
  eliminated: '[by|@{by}|a player] [by=player|are|is] eliminated',
};

/** The summary of an event that a card hears only about itself. */
export const aboutThisCard = (summary: string): string =>
  summary.replace(/\[filter\|( on @\{filter.a\})\]/, '$1').replaceAll('@{filter.a}', 'this card');

const NOTHING: Filled = { value: undefined, text: '' };

/** With `self`, the English is about the listening card alone. */
export function wordEvent(pattern: unknown, context: Context, self = false): string {
  const { event, by, where, from, to, tracker, verb, phase } = fieldsOf(pattern);
  const summary = own<string>(EVENT_ENGLISH, wordOf(event)) ?? '?';
  const id = (kind: IdKind, value: unknown): Filled =>
    value === undefined ? NOTHING : { value: wordOf(value), text: wordIds(kind, value, context) };
  const whose = by === 'player' || self ? 'your' : by === undefined ? 'any' : 'their';
  const zones = (ids: unknown): Filled => (ids ? fillZones(ids, context, 'or', whose) : NOTHING);
  const text = fillSummary(self ? aboutThisCard(summary) : summary, {
    by: by === undefined ? NOTHING : fillPlayer(by),
    filter: fillKind(where as Expr, context),
    from: zones(from),
    to: zones(to),
    tracker: id('tracker', tracker),
    verb: id('verb', verb),
    phase: id('phase', phase),
  });
  return text.replace(/\beach (opponent|other player|player)/, (_, who: string) => withArticle(who));
}
