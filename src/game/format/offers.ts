import { needed, oneOf, type Fields, type Shape, type Values } from '../../fx/fields';
import { trackerMistake, withName, type Place } from '../../fx/place';
import { WHERE } from '../../fx/selections';
import { AIMED, AMONG, A_PLAYER, OWNER, ZONES, block, flag } from './blocks';

/** A tracker of the acting player, or a shared one, that must cover `amount` and is then paid. */
export const COST_FIELDS = {
  tracker: { type: 'tracker', label: 'Paid from', required: true },
  amount: { type: 'count', label: 'Amount', default: 1, min: 0 },
} as const satisfies Fields;

export const PRICE = {
  type: 'list',
  label: 'Price',
  noun: 'price',
  required: true,
  blank: { amount: 1 },
  fields: { ...COST_FIELDS, amount: { type: 'count', label: 'Amount', required: true } },
} as const;

/** An offer's price, or the costs of a verb or an ability. */
export const PRICED = {
  fields: { price: PRICE },
  mistakes: ({ price }, place) =>
    price.map(({ tracker }) => trackerMistake(place, tracker, { onCards: 'it cannot pay a cost' })),
} satisfies Shape<Fields, Values<{ price: typeof PRICE }>>;

const CARD_OFFER = {
  /** `card_in_play` defaults to every zone that is in play. */
  zone: { ...ZONES, single: true, shown: true },
  owner: OWNER,
  where: WHERE,
  aimed: AIMED,
  /** Piles, and zones that show only their top, always work so. */
  top_only: flag('Only the top card'),
  /** With `ability`, one action for each usable activated ability (of `abilities`, if given). */
  one_action_per: {
    type: 'choice',
    label: 'One action for each',
    choices: { card: 'card', ability: 'ability' },
  },
  abilities: { type: 'abilities', label: 'Abilities', when: oneOf('one_action_per', 'ability') },
} as const satisfies Fields;

/** A card offer binds its candidate as `$chosen` and `$source`; formulas see it as `$card`. */
function withCandidate(key: string, place: Place, offer: Values<typeof CARD_OFFER>): Place {
  if (key === 'zone') return place;
  const inside = ['chosen', 'source', 'host'].reduce((at, name) => withName(at, name, 'cards'), place);
  return key === 'steps' && offer.one_action_per === 'ability'
    ? withName(inside, 'ability', 'number')
    : inside;
}

const zoneMistake = (kind: string, zone: unknown): string | false =>
  zone === undefined && `An offer of the kind "${kind}" needs "zone".`;

const A_CARD =
  'choose [one_action_per=ability|an ability of ]one of the @{where.many} [top_only|on top of|in] [zone|[owner|@{owner.whose} ]@{zone}|play]';

/** The verb's steps stand where an offer's field `steps` would. */
export const OFFER_BLOCKS = [
  block({
    is: { kind: 'none' },
    label: 'One button',
    description: 'A single action.',
    summary: '',
    fields: {},
  }),
  block({
    is: { kind: 'card_in_zone' },
    label: 'A card in a zone',
    description: 'One action for each card there.',
    summary: A_CARD,
    fields: CARD_OFFER,
    placeOf: withCandidate,
    mistakes: ({ zone }) => [zoneMistake('card_in_zone', zone)],
  }),
  block({
    is: { kind: 'card_in_play' },
    label: 'A card in play',
    description: 'One action for each card in play.',
    summary: A_CARD,
    fields: CARD_OFFER,
    placeOf: withCandidate,
  }),
  block({
    is: { kind: 'affordable_card_in_zone' },
    label: 'A card that can be paid for',
    description: 'One action for each card whose price the player can pay.',
    summary: `${A_CARD}[resources|, and pay its price|[price|, and pay @{price}]]`,
    fields: { ...CARD_OFFER, price: PRICE, resources: flag('And its printed price in resources') },
    blank: { price: [] },
    placeOf: withCandidate,
    mistakes: (offer, place) => [
      zoneMistake('affordable_card_in_zone', offer.zone),
      ...PRICED.mistakes(offer, place),
    ],
  }),
  block({
    is: { kind: 'player' },
    label: 'A player',
    description: 'One action for each player.',
    summary: `choose ${A_PLAYER}`,
    fields: { players: AMONG, where: WHERE, aimed: AIMED },
    blank: { players: 'opponents' },
    result: 'player',
    usualName: 'chosen',
  }),
  block({
    is: { kind: 'zone' },
    label: 'A zone',
    description: 'One action for each zone.',
    summary: 'choose [owner|@{owner.whose} ]@{zones}',
    fields: { zones: needed(ZONES), owner: OWNER, non_empty: flag('Only with cards') },
    result: 'zone',
    usualName: 'chosen',
  }),
];
