import { capitalize } from '../../fx/english';
import { withoutUndefined, type JsonObject } from '../../fx/json';
import { use } from '../suggestion';
import type { TrackerRole, ZoneRole } from './roles';
import { NUMBER, numberOf, plain, quoted, sentencesOf } from './words';
import type { Workshop } from './workshop';

/** The effects of a phrase; undefined if it names something that the game lacks. */
type Reader = (
  words: Record<string, string | undefined>,
  text: Text,
) => JsonObject | JsonObject[] | undefined;

export interface Reading {
  effects: JsonObject[];
  /** Sentences that were left out. */
  unread: string[];
  /** Where a sentence was read only roughly. */
  guesses: string[];
}

const LONGEST_SENTENCE = 300;
const MOST_JOINTS = 8;
const COUNT = `(?<n>${NUMBER})`;
const SOME = `(?:(?<any>any number of)|(?<upTo>up to )?${COUNT})`;
const KIND = '(?<kind>(?:[\\p{L}-]+ ){0,2}?[\\p{L}-]+?)(?: cards?)?';
const WHAT = '(?<what>[\\p{L}]+(?: [\\p{L}]+)?)';
const RIVAL =
  '(?<who>(?:each|every|all|target|an?|your|the|one) (?:opponents?|other players?|enemy|enemies|rivals?)|opponents?)';
const FROM = '(?: (?:from|in) (?<from>.+))?';
const DOES = { trash: '(?<word>trash|scrap|banish|exile)', gain: '(?:gain|get|add|take|score|earn|receive)' };
const SYNONYMS: [RegExp, TrackerRole][] = [
  [/^(coin|gold|money)$/, 'currency'],
  [/^(life|health|hp)$/, 'life'],
  [/^(point|vp|victory point)$/, 'score'],
  [/^(attack|combat|damage)$/, 'attack'],
  [/^action$/, 'actions'],
  [/^buy$/, 'buys'],
];
const PLACES: [RegExp, ZoneRole][] = [
  [/^hand$/, 'hand'],
  [/^(deck|library)$/, 'deck'],
  [/^(discard( pile)?|graveyard)$/, 'discard'],
  [/^(market|supply|shop|trade row)$/, 'market'],
  [/^play$/, 'play'],
];

/** The words of one sentence, as parts of the game. What they need is proposed only if the whole is read. */
class Text {
  readonly guesses: string[] = [];

  constructor(
    readonly shop: Workshop,
    private readonly isTrial: boolean,
  ) {}

  part(role: ZoneRole | TrackerRole): string {
    return this.isTrial ? role : this.shop.need(role).id;
  }

  /** With `isNew`, an unknown word becomes a tracker. */
  tracker(name = '', isNew = false): string | undefined {
    const { survey } = this.shop;
    const [, role] = SYNONYMS.find(([pattern]) => pattern.test(plain(name))) ?? [];
    const byUnit = Object.entries(survey.game.trackers).find(
      ([, { unit }]) => unit && plain(unit) === plain(name),
    );
    const known = survey.find('tracker', name) ?? byUnit?.[0];
    if (known && survey.game.trackers[known]?.scope !== 'card') return known;
    if (role) return this.part(role);
    const isOther = (['attribute', 'design', 'tag', 'tracker'] as const).some((kind) =>
      survey.find(kind, name),
    );
    if (!isNew || isOther || /\s|^cards?$/i.test(name)) return undefined;
    const fields = { label: capitalize(name.toLowerCase()), scope: 'player', start: 0, reset: 'never' };
    return this.isTrial
      ? name
      : this.shop.make('tracker', fields, `Cards give “${name}”, and no tracker has that name.`).id;
  }

  zones(names = 'hand'): string[] | undefined {
    const ids = names.split(/,? or |,? and\/or /i).map((name) => {
      const bare = plain(name).replace(/^(your|the|their) /, '');
      const [, role] = PLACES.find(([pattern]) => pattern.test(bare)) ?? [];
      return this.shop.survey.find('zone', bare) ?? (role && this.part(role));
    });
    return ids.every((id) => id !== undefined) ? ids : undefined;
  }

  /** `{}` for any card. */
  filter(kind = 'card'): { filter?: JsonObject } | undefined {
    const { find } = this.shop.survey;
    const [tag, design] = [find('tag', kind), find('design', kind)];
    if (plain(kind) === 'card') return {};
    return tag ? { filter: { tags: [tag] } } : design ? { filter: { designs: [design] } } : undefined;
  }

  /** "An opponent" is a choice once there can be several. */
  rivals(who = '', effect: (players: string) => JsonObject): JsonObject {
    const isAll = /^(each|every|all)\b|s$/i.test(who) || (this.shop.survey.game.players.max ?? 2) <= 2;
    return isAll ? effect('opponents') : use('choose_player', { then: [effect('$target')] });
  }

  drawing = (n?: string): JsonObject => ({
    count: numberOf(n),
    from: this.part('deck'),
    to: this.part('hand'),
  });
}

const picking = ({ any, upTo, n }: Parameters<Reader>[0]): JsonObject =>
  any ? { any_number: true } : withoutUndefined({ count: numberOf(n), optional: upTo ? true : undefined });

const change =
  (preset: string, isNew = false): Reader =>
  ({ n, what }, text) => {
    const tracker = text.tracker(what, isNew);
    return tracker ? use(preset, { tracker, amount: numberOf(n) }) : undefined;
  };

const dealDamage: Reader = ({ n, who }, text) => {
  const amount = numberOf(n);
  const { attack } = text.shop.roles;
  if (attack && !who) return use('gain', { tracker: attack.id, amount });
  if (!who) text.guesses.push('names no target, so the damage goes to an opponent');
  return text.rivals(who, (owner) => use('lose', { tracker: text.part('life'), amount, owner }));
};

const PHRASES: [string, Reader][] = [
  [
    `(?:draw |\\+)${COUNT} (?:more |extra |additional )?cards?|draw (?<bare>${NUMBER})`,
    ({ n, bare }, text) => use('draw', text.drawing(n ?? bare)),
  ],
  [
    `${RIVAL} draws? ${COUNT} cards?`,
    ({ who, n }, text) => text.rivals(who, (players) => use('deal', { ...text.drawing(n), players })),
  ],
  [
    `(?:each player|everyone|all players) draws? ${COUNT} cards?`,
    ({ n }, text) => use('deal', text.drawing(n)),
  ],
  [
    `(?:${DOES.gain} \\+?|\\+)${COUNT} ${WHAT} (?:for each|for every|per) ${KIND} (?:you have )?(?:in (?<from>.+)|you control)`,
    ({ n, what, kind, from = 'play' }, text) => {
      const [tracker, filter, zones] = [text.tracker(what), text.filter(kind), text.zones(from)];
      const each = use('count_cards', { cards: { zones, ...filter } });
      const amount = numberOf(n) === 1 ? each : use('arithmetic', { a: numberOf(n), op: '*', b: each });
      return tracker && filter && zones ? use('gain', { tracker, amount }) : undefined;
    },
  ],
  [
    '\\+ ?\\$(?<n>\\d{1,6})',
    ({ n }, text) => use('gain', { tracker: text.part('currency'), amount: numberOf(n) }),
  ],
  [`(?:${DOES.gain} \\+?|\\+ ?)(?<n>\\d{1,6}) ${WHAT}`, change('gain', true)],
  [`(?:${DOES.gain} |(?:heal|restore|recover) )?${COUNT} ${WHAT}`, change('gain')],
  [
    `(?:heal|restore|recover) ${COUNT}`,
    ({ n }, text) => use('gain', { tracker: text.part('life'), amount: numberOf(n) }),
  ],
  [`(?:lose |[-−–] ?)${COUNT} ${WHAT}`, change('lose')],
  [`deals? ${COUNT} damage(?: to ${RIVAL})?`, dealDamage],
  [
    `deals? ${COUNT} damage to (?:target|an?|one) (?:enemy |opposing )?${KIND}`,
    ({ n, kind }, text) => {
      const filter = text.filter(kind);
      if (!filter) return undefined;
      const cards = { zones: [text.part('play')], owner: 'opponents', ...filter };
      const wound = { tracker: text.part('damage'), amount: numberOf(n), cards: '$target' };
      return [use('choose_cards', { cards, as: 'target' }), use('add_counter', wound)];
    },
  ],
  [
    `${RIVAL} loses? ${COUNT} ${WHAT}`,
    ({ who, n, what }, text) => {
      const tracker = text.tracker(what);
      return tracker
        ? text.rivals(who, (owner) => use('lose', { tracker, amount: numberOf(n), owner }))
        : undefined;
    },
  ],
  [
    `${RIVAL} discards? (?<down>down to )?${COUNT}(?: cards?)?(?: in hand)?`,
    ({ who, down, n }, text) => {
      const zones = { from: text.part('hand'), to: text.part('discard') };
      return text.rivals(who, (players) =>
        use('force_discard', { players, [down ? 'down_to' : 'count']: numberOf(n), ...zones }),
      );
    },
  ],
  [
    'discard your hand',
    (_, text) => use('move_cards', { cards: { zones: [text.part('hand')] }, to: text.part('discard') }),
  ],
  [
    `(?:mill ${COUNT}(?: cards?)?|discard the top (?:(?<top>${NUMBER}) )?cards? of your deck)`,
    ({ n, top }, text) =>
      use('mill', { count: numberOf(n ?? top), from: text.part('deck'), to: text.part('discard') }),
  ],
  [
    `${DOES.trash} this(?: card)?`,
    (_, text) => use('move_cards', { cards: '$source', to: text.part('trash') }),
  ],
  [
    `(?:discard|${DOES.trash}) ${SOME} ${KIND}${FROM}`,
    (words, text) => {
      const [filter, from] = [text.filter(words.kind), text.zones(words.from)];
      if (!filter || !from) return undefined;
      const params = { ...picking(words), ...filter, from, to: text.part(words.word ? 'trash' : 'discard') };
      return words.word
        ? use('trash', { ...params, word: words.word.toLowerCase() })
        : use('discard', params);
    },
  ],
  [
    `destroy (?:target|an?|one) (?:enemy |opposing )?${KIND}`,
    ({ kind }, text) => {
      const filter = text.filter(kind);
      return filter && use('destroy', { ...filter, from: [text.part('play')], to: text.part('discard') });
    },
  ],
  [
    `(?:gain|acquire) an? ${KIND} (?:costing up to \\$?(?<n>\\d{1,6})(?: coins?)?|(?:of cost|costing|that costs) \\$?(?<less>\\d{1,6}) or less)(?: for free)?`,
    ({ kind, n, less }, text) => {
      const filter = text.filter(kind);
      const zones = { from: [text.part('market')], to: text.part('discard') };
      return (
        filter &&
        use('gain_card', {
          ...filter,
          max_cost: numberOf(n ?? less),
          cost: text.shop.need('cost').id,
          ...zones,
        })
      );
    },
  ],
  [
    `gain ${COUNT} ${KIND}`,
    ({ n, kind = '' }, text) => {
      const design = text.shop.survey.find('design', kind);
      if (!design) return undefined;
      return use('gain_named', {
        design,
        count: numberOf(n),
        from: [text.part('market')],
        to: text.part('discard'),
      });
    },
  ],
  [
    `(?:return|put) ${SOME} ${KIND} from (?<from>.+?) (?:to|into|(?<onTop>onto|on top of)) (?<to>.+)`,
    (words, text) => {
      const [filter, from, to] = [text.filter(words.kind), text.zones(words.from), text.zones(words.to)];
      return filter && from && to?.length === 1
        ? use('choose_and_move', { ...picking(words), ...filter, from, to: to[0] })
        : undefined;
    },
  ],
  ['shuffle your deck', (_, text) => use('shuffle', { zone: text.part('deck') })],
  ['(?:take an(?:other| extra) turn|play again)', () => use('next_player')],
  ['end your turn', () => use('end_turn')],
];

const PATTERNS = PHRASES.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`, 'iu'), read] as const);
const JOINT = /,? (?:and then|and|then) |, | (?=\+\d)/gi;
const ALTERNATIVE = /,? or |; | \/ /gi;

/** Every way to cut a phrase in two at one of `joint`. */
const cuts = (phrase: string, joint: RegExp): [string, string][] =>
  [...phrase.matchAll(joint)]
    .slice(0, MOST_JOINTS)
    .map(({ index, 0: word }) => [phrase.slice(0, index), phrase.slice(index + word.length)]);

function readSimple(phrase: string, text: Text): JsonObject[] | undefined {
  const bare = phrase
    .trim()
    .replace(/^(?:then|and|also),? /i, '')
    .replace(/^you (?!may)/i, '');
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(bare);
    const effects = match && read(match.groups ?? {}, text);
    if (effects) return [effects].flat();
  }
  return undefined;
}

/** The phrase as a list of parts, each of which `isPart` takes. */
function split(phrase: string, joint: RegExp, isPart: (part: string) => boolean): string[] | undefined {
  if (isPart(phrase)) return [phrase];
  const [first, rest] = cuts(phrase, joint).find(([head]) => isPart(head)) ?? [];
  const others = rest === undefined ? undefined : split(rest, joint, isPart);
  return first !== undefined && others ? [first, ...others] : undefined;
}

/** Reads all of a sentence or none of it: half a rule would be a different rule. */
function readSentence(sentence: string, text: Text): JsonObject[] | undefined {
  const trial = new Text(text.shop, true);
  const stepsOf = (phrase: string): string[] | undefined =>
    split(phrase, JOINT, (part) => readSimple(part, trial) !== undefined);
  const read = (phrase: string): JsonObject[] =>
    (stepsOf(phrase) ?? []).flatMap((step) => readSimple(step, text) ?? []);
  const [, may, body] = /^(you may )?(?:choose one ?[:—–-] ?)?(.*)$/is.exec(sentence) ?? [];
  const options = split(body, ALTERNATIVE, (part) => stepsOf(part) !== undefined);
  if (!options) return undefined;
  const effects =
    options.length === 1
      ? read(body)
      : [use('choose_one', { options: options.map((option) => ({ effects: read(option) })) })];
  return may ? [use('may', { effects })] : effects;
}

/** Turns plain phrases, such as "Draw 2 cards, then discard a card", into effects. */
export function readEffects(shop: Workshop, words: string): Reading {
  const reading: Reading = { effects: [], unread: [], guesses: [] };
  const joined = words
    .replace(/(you may [^.]*)\. if you do,? /gi, '$1, then ')
    .replace(/;(?= or | ?\+)/gi, ',');
  for (const sentence of sentencesOf(joined)) {
    const text = new Text(shop, false);
    const phrase = sentence.replace(/[.!;]+$/, '').replace(/\s+/g, ' ');
    const effects = phrase.length <= LONGEST_SENTENCE ? readSentence(phrase, text) : undefined;
    if (!effects) reading.unread.push(sentence);
    if (effects && /if you do/i.test(words) && /^you may .*, then /i.test(phrase))
      text.guesses.push('does its second part even when there was nothing to do the first with');
    reading.effects.push(...(effects ?? []));
    reading.guesses.push(...text.guesses.map((guess) => `${quoted(sentence)} ${guess}.`));
  }
  return reading;
}

/** The tracker that a cost such as "2 Energy" is paid from. */
export const trackerNamed = (shop: Workshop, name: string): string | undefined =>
  new Text(shop, false).tracker(name);
