import { withoutUndefined, type JsonObject } from '../../fx/json';
import { use } from '../suggestion';
import type { Text } from './text';
import { NUMBER, numberOf } from './words';

/** The effects of a phrase; undefined if it names something that the game lacks. */
type Reader = (
  words: Record<string, string | undefined>,
  text: Text,
) => JsonObject | JsonObject[] | undefined;

const COUNT = `(?<n>${NUMBER})`;
const SOME = `(?:(?<any>any number of)|(?<upTo>up to )?${COUNT})`;
const KIND = '(?<kind>(?:[\\p{L}-]+ ){0,2}?[\\p{L}-]+?)(?: cards?)?';
const WHAT = '(?<what>[\\p{L}]+(?: [\\p{L}]+)?)';
const RIVAL =
  '(?<who>(?:each|every|all|target|an?|your|the|one) (?:opponents?|other players?|enemy|enemies|rivals?)|opponents?)';
const FROM = '(?: (?:from|in) (?<from>.+))?';
export const STANDING_AURA = `your (?<other>other )?${KIND} (?:have|get) \\+(?<n>\\d{1,6}) (?<what>\\p{L}+)`;
const DOES = { trash: '(?<word>trash|scrap|banish|exile)', gain: '(?:gain|get|add|take|score|earn|receive)' };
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

/** So much for each card of a kind in a zone. */
const gainForEach: Reader = ({ n, what, kind, from = 'play' }, text) => {
  const [tracker, filter, zones] = [text.tracker(what), text.filter(kind), text.zones(from)];
  const each = use('count_cards', { cards: { zones, ...filter } });
  const amount = numberOf(n) === 1 ? each : use('arithmetic', { a: numberOf(n), op: '*', b: each });
  return tracker && filter && zones ? use('gain', { tracker, amount }) : undefined;
};

const gainCard: Reader = ({ kind, n, less }, text) => {
  const filter = text.filter(kind);
  const zones = { from: [text.part('market')], to: text.part('discard') };
  return (
    filter &&
    use('gain_card', { ...filter, max_cost: numberOf(n ?? less), cost: text.shop.need('cost').id, ...zones })
  );
};

const aura: Reader = ({ other, kind, n, what = '', turn }, text) => {
  const [cards, attribute] = [text.filter(kind), text.shop.survey.find('attribute', what)];
  if (!cards || !attribute) return undefined;
  const notThis = other && { condition: use('not', { condition: use('is_among', { cards: '$source' }) }) };
  const where = { owner: 'player', zones: [text.part('play')], filter: { ...cards.filter, ...notThis } };
  return use('aura', { attribute, amount: numberOf(n), ...where, ...(turn && { until: 'turn' }) });
};

/** Each pattern must match a whole phrase. The first that does, and that names only what the game has, is taken. */
export const PHRASES: [string, Reader][] = [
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
    gainForEach,
  ],
  [
    `${DOES.gain} ${WHAT} equal to the number of ${KIND} (?:you have )?(?:in (?<from>.+)|you control)`,
    gainForEach,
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
    `deals? ${COUNT} damage to (?:(?:target|an?|one) (?:enemy |opposing )?|(?<each>each|every|all) (?:enemy|opposing) )${KIND}`,
    ({ n, kind, each }, text) => {
      const filter = text.filter(kind);
      if (!filter) return undefined;
      const cards = { zones: [text.part('play')], owner: 'opponents', ...filter };
      const wound = { tracker: text.part('damage'), amount: numberOf(n), cards: '$target' };
      if (each) return use('add_counter', { ...wound, cards });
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
    `destroy (?:target|an?|one) (?:enemy |opposing |opponent['’]s )?${KIND}`,
    ({ kind }, text) => {
      const filter = text.filter(kind);
      return filter && use('destroy', { ...filter, from: [text.part('play')], to: text.part('discard') });
    },
  ],
  [
    `(?:gain|acquire) an? ${KIND} (?:costing up to \\$?(?<n>\\d{1,6})(?: coins?)?|(?:of cost|costing|that costs) \\$?(?<less>\\d{1,6}) or less)(?: for free)?`,
    gainCard,
  ],
  [
    `your (?<other>other )?${KIND} (?:have|get|gain) \\+(?<n>\\d{1,6}) ${WHAT}(?<turn> this turn| until end of turn)`,
    aura,
  ],
  [STANDING_AURA, aura],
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
    `(?:return|put|move) ${SOME} ${KIND} from (?<from>.+?) (?:to|into|onto|on top of) (?<to>.+)`,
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
