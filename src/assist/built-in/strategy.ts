import type { IdKind } from '../../fx/context';
import { capitalize } from '../../fx/english';
import { withoutUndefined, type JsonObject } from '../../fx/json';
import { VERB_PRESETS } from '../../game/catalog';
import { presetIdOf, use } from '../../game/edits/presets';
import { strategyChange } from '../strategies';
import { NUMBER, numberOf, plain, quoted, sentencesOf } from './words';
import type { Workshop } from './workshop';

interface Drafted {
  rule: JsonObject & { verb: string };
  reason: string;
}

const SYNONYMS: [RegExp, string[]][] = [
  [/\b(buy|get|acquire|take|purchase|pick up|rush|prefer|favou?r|grab)\b/, ['buy', 'take', 'gain_free']],
  [/\b(play|cast|summon)\b/, ['play_card']],
  [/\b(attack|hit|strike|face)\b/, ['spend_pool_at_player', 'strike_player']],
  [/\b(trash|scrap|thin)\b/, ['trash', 'scrap_this']],
  [/\b(end|stop|pass)\b/, ['end_turn', 'end_phase', 'pass']],
];
const COMPARISONS: [string, string][] = [
  ['at least|no fewer than|no less than', '>='],
  ['at most|no more than', '<='],
  ['more than|over|above|after', '>'],
  ['less than|fewer than|under|below|before|until', '<'],
];
const CLAUSE =
  /,? (?:and then|then|otherwise|or else|(?<!nothing )else|failing that|but)\b,? ?|,? (?:and|or) (?!more\b|less\b|fewer\b)|, /i;
const CONDITION = /\b(?:if|when|while|once|after|before|until|from(?= turn)|with(?= \d| at least))\b/i;
const NEGATION = /\b(?:never|not|no|avoid|except|unless|skip|don['’]t)\b(?! (?:more|fewer|less) than)/i;
const NOTHING_ELSE = new RegExp(
  `\\b(?:nothing (?:else|more)|only(?! (?:${NUMBER}|if|when|while|after|until)\\b))\\b`,
  'i',
);
const MOST_PER_TAG = 30;

/** The parts of one kind that a plain text names, in its order. A longer name hides the names inside it. */
function namedIn({ survey }: Workshop, kind: IdKind, text: string): { id: string; before: string }[] {
  let rest = ` ${text} `;
  const names = [...survey.labels[kind]].flatMap(([id, label]) =>
    [label, id].map((name) => ({ id, name: ` ${plain(name)} ` })),
  );
  const found = names
    .sort((a, b) => b.name.length - a.name.length)
    .flatMap(({ id, name }) => {
      const at = name.trim() ? rest.indexOf(name) : -1;
      if (at >= 0) rest = rest.replace(name, ' '.repeat(name.length));
      return at < 0 ? [] : { id, before: ` ${text} `.slice(0, at) };
    });
  return found.sort((a, b) => a.before.length - b.before.length);
}

function readCondition(shop: Workshop, words: string): JsonObject | undefined {
  const { survey, roles } = shop;
  const text = plain(words);
  const amount = new RegExp(`\\b(?!once\\b)${NUMBER}\\b`).exec(text)?.[0];
  const [tracker, card] = (['tracker', 'design'] as const).map((kind) => namedIn(shop, kind, text).at(0)?.id);
  const markets = roles.markets.map(({ id }) => id);
  const owned = Object.keys(survey.game.zones).filter((id) => survey.game.zones[id].scope === 'player');
  const zones = /\b(left|remain|remaining)\b/.test(text) ? markets : owned;
  let a: JsonObject | undefined;
  if (/\bturn\b/.test(text)) a = use('player_fact', { fact: 'turns' });
  else if (card) a = use('count_cards', { cards: { zones, filter: { designs: [card] } } });
  else if (tracker)
    a = use(
      'tracker_value',
      /\b(opponent|their|enemy)\b/.test(text) ? { tracker, owner: 'opponents' } : { tracker },
    );
  if (!a || !amount) return undefined;
  const stated = COMPARISONS.find(([pattern]) => new RegExp(`\\b(${pattern})\\b`).test(text))?.[1];
  const isFalling = /\bor (less|fewer)\b/.test(text) || (zones === markets && !/\bor more\b/.test(text));
  return use('compare', { a, op: stated ?? (isFalling ? '<=' : '>='), b: numberOf(amount) });
}

function verbsIn(shop: Workshop, text: string): string[] {
  const verbs = Object.entries(shop.survey.game.action_definitions ?? {}).filter(
    ([, { enabled }]) => enabled,
  );
  const named = namedIn(shop, 'verb', text).filter(({ id }) => verbs.some(([verb]) => verb === id));
  if (named.length > 0) return [named[0].id];
  const [, presets = []] = SYNONYMS.find(([pattern]) => pattern.test(text)) ?? [];
  return verbs.filter(([, { authored }]) => presets.includes(authored?.preset ?? '')).map(([id]) => id);
}

/** The cards that a clause names, one by one or by a tag or a rank, with how many of each to own. */
function cardsIn(shop: Workshop, text: string): JsonObject[] {
  const { survey, roles } = shop;
  const named = namedIn(shop, 'design', text).map(({ id, before }) => {
    const count = new RegExp(`\\b(?!an?\\b)(${NUMBER})(?: cop(?:y|ie) of)?$`).exec(
      before.replace(/\ba single$/, 'one'),
    )?.[1];
    return withoutUndefined({ card: id, max_owned: count === undefined ? undefined : numberOf(count) });
  });
  if (named.length > 0) return named;
  const tags = namedIn(shop, 'tag', text).map(({ id }) => id);
  const order = /\bcheap/.test(text) ? 1 : -1;
  if (tags.length === 0 && !/\b(cheap|expensive|dearest|costliest|priciest)/.test(text)) return [];
  const costOf = (attributes: JsonObject): number => Number(attributes[roles.cost?.id ?? '']) || 0;
  const stocks = roles.markets.flatMap(({ id }) => [id, survey.game.zones[id].refill?.from]);
  return survey.cards
    .filter((card) =>
      tags.length > 0
        ? tags.every((tag) => card.tags.includes(tag))
        : card.zones.some((zone) => stocks.includes(zone)),
    )
    .sort((a, b) => order * (costOf(a.attributes) - costOf(b.attributes)))
    .slice(0, MOST_PER_TAG)
    .map(({ id }) => ({ card: id }));
}

function readRules(shop: Workshop, description: string): Drafted[] {
  const drafted: Drafted[] = [];
  const skip = (clause: string, why: string): void => shop.note(`${quoted(clause)} is left out: ${why}.`);
  let verbs = verbsIn(shop, 'buy');
  for (const sentence of sentencesOf(description)) {
    /** A condition that opens a sentence holds for all of it. */
    let opening = '';
    let isNegated = false;
    for (const clause of sentence.split(CLAUSE).filter((part) => plain(part))) {
      const at = clause.search(CONDITION);
      const [main, condition] =
        at < 0 ? [plain(clause), opening] : [plain(clause.slice(0, at)), clause.slice(at)];
      const [own, cards] = [verbsIn(shop, main), cardsIn(shop, main)];
      const when =
        condition && !/\b(can|possible|afford)\b/i.test(condition) ? readCondition(shop, condition) : null;
      isNegated = NEGATION.test(clause) || (isNegated && own.length === 0);
      if (at === 0 && !isNegated) opening = condition;
      else if (isNegated)
        skip(
          clause,
          'rules say what to do, not what to avoid. List what to take, and end with “nothing else”',
        );
      else if (NOTHING_ELSE.test(clause) && cards.length === 0) continue;
      else if (when === undefined) skip(clause, `the condition ${quoted(condition)} was not understood`);
      else if (own.length + cards.length === 0 || (own.length === 0 && verbs.length === 0))
        skip(clause, 'it names no verb or card of this game');
      else {
        verbs = own.length > 0 ? own : verbs;
        const rules = (cards.length > 0 ? cards : [{}]).flatMap((card) =>
          verbs.map((verb) => ({ verb, ...card, ...(when && { when }) })),
        );
        drafted.push(...rules.map((rule) => ({ rule, reason: `From ${quoted(clause)}.` })));
      }
    }
  }
  return drafted;
}

/** Reads priorities such as "Buy Province, then Gold when I have 6 coins" into a list of rules. */
export function suggestStrategy(shop: Workshop, description: string): void {
  const { game, label } = shop.survey;
  const [, name, body = description] = /^([^:.\n]{1,40}):(.*)$/s.exec(description) ?? [];
  const rules = readRules(shop, body);
  if (rules.length === 0)
    return shop.note('No rule could be read. Name verbs and cards as the game does, most wanted first.');

  const verbs = Object.entries(game.action_definitions ?? {}).filter(([, { enabled }]) => enabled);
  const hasRule = (id: string): boolean =>
    rules.some(({ rule }) => rule.verb === id && !rule.card && !rule.when);
  const withPreset = (presets: string[]): string[] =>
    presets.flatMap((preset) =>
      verbs.filter(([id, verb]) => presetIdOf(verb) === preset && !hasRule(id)).map(([id]) => id),
    );
  const spends = (id: string): boolean =>
    verbs.some(([other, verb]) => other === id && VERB_PRESETS.get(presetIdOf(verb))?.category !== 'gain');
  const always = (presets: string[], reason: string): Drafted[] =>
    withPreset(presets).map((verb) => ({ rule: { verb }, reason }));

  const firstSpending = rules.findIndex(({ rule }) => spends(rule.verb));
  const first =
    shop.roles.pools.length > 0 && firstSpending >= 0
      ? always(
          ['play_all', 'play_card', 'activate'],
          'Added, so that it has all its means before it spends them.',
        )
      : [];
  const last = NOTHING_ELSE.test(body)
    ? [
        ...always(
          ['spend_pool_at_player', 'spend_pool_at_card', 'strike_player'],
          'Added, so that it still attacks.',
        ),
        ...always(
          ['end_turn', 'end_phase'],
          'You asked for nothing else; without this, Baseline would go on.',
        ),
      ]
    : [];
  const all = [...rules.toSpliced(Math.max(0, firstSpending), 0, ...first), ...last];
  const { card, verb } = rules[0].rule;
  const title =
    name?.trim() || `${typeof card === 'string' ? label('design', card) : label('verb', verb)} first`;
  shop.add(strategyChange(game, capitalize(title), description, all));
}
