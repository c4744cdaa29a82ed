/* The one analysis of a game. Code that needs to know what a verb, zone or card is for asks here. */
import type { Expr } from '../fx/expr';
import { own } from '../fx/json';
import { passesAsPrinted } from './attribute-values';
import type { BotSettings, Definition, Design, Verb, Zone } from './definition';
import { idsOf, inFormula, inRules } from './format/visit';
import { undiscounted } from './resources';
import { allSteps, hasFlow, type Cost, type Step } from './steps';

export interface VerbFacts {
  /** What is paid for the card that it is used on: an amount of each tracker, read on that card. */
  price: Cost[];
  /** The zones whose cards it is used on, where it names any. */
  zones: string[];
  /** It gets the player something. */
  acquires: boolean;
  /** It puts a card among the player's holdings. */
  keeps: boolean;
  /** It is used before the player acquires anything in the same turn. */
  prepares: boolean;
  /** It prepares for buying cards, so it is used on all that it can be, and only the order is in question. */
  routine: boolean;
  /** It is free and sets off nothing that ends the turn, so its actions can be taken in any order. */
  commutes: boolean;
  /** All that it does is end the phase or the turn. */
  ends_turn: boolean;
}

export interface ZoneFacts {
  /** Its cards count as a player's own. */
  holding: boolean;
  /** A holding that only its owner sees, or only the others, and that is not in play. */
  hand: boolean;
  /** A holding into which spent cards are shuffled back. */
  recurs: boolean;
}

/** One part of a card's price: the number printed as `attribute`, paid from `tracker` to `verb`. */
export interface PrintedCost {
  verb: string;
  tracker: string;
  attribute: string;
  amount: number;
}

export interface CardFacts {
  price: PrintedCost[];
  /** It has no ability that does anything. */
  blank: boolean;
}

/** Each list is in the order of the definition's own. */
export interface Facts {
  verbs: VerbFacts[];
  zones: ZoneFacts[];
  cards: CardFacts[];
  /** The attributes that prices are read from. What an attack must overcome is no price. */
  priceAttributes: string[];
}

type Analysed = Pick<Definition, 'verbs' | 'zones' | 'cards' | 'triggers'> & {
  bots: Pick<BotSettings, 'gain_first' | 'facts'>;
};

function zoneFacts(
  { id, scope, out_of_game, visibility, in_play, recycle }: Zone,
  { bots }: Analysed,
): ZoneFacts {
  const given = own(bots.facts?.zones ?? {}, id);
  const holding = scope === 'player' && (given?.holding ?? !out_of_game);
  const hand = holding && (given?.hand ?? ((visibility === 'owner' || visibility === 'others') && !in_play));
  return { holding, hand, recurs: holding && recycle !== undefined };
}

const onlyEndsTurn = ({ category, offer, script: { steps } }: Verb): boolean =>
  category === 'flow' &&
  offer.kind === 'none' &&
  hasFlow(steps, 'end_phase', 'end_turn') &&
  !hasFlow(steps, 'end_game', 'end_round', 'eliminate', 'concede');

const onlyPlays = (steps: Step[]): boolean =>
  steps.every((step) => (step.do === 'move' || step.do === 'run') && step.cards === '$chosen');

/** Whether using it on one card never rules out using it on another. Any other offer is a choice of target. */
function isFreeForAll(
  { offer, script, play_costs, uses_per_turn, requires }: Verb,
  abilitiesCost: boolean,
): boolean {
  if (play_costs.length > 0 || uses_per_turn != null || requires != null || hasFlow(script.steps))
    return false;
  if ('one_action_per' in offer && offer.one_action_per === 'ability')
    return !('price' in offer) && !abilitiesCost;
  return offer.kind === 'card_in_zone' && offer.owner === undefined && onlyPlays(script.steps);
}

const sharePhase = ({ phase_types: one }: Verb, { phase_types: other }: Verb): boolean =>
  one.length === 0 || other.length === 0 || one.some((phase) => other.includes(phase));

/** Whether it plays all the cards of a kind, which only add to trackers and are of no other use just then. */
export function cashesIn(verb: Verb, { verbs, cards }: Pick<Definition, 'verbs' | 'cards'>): boolean {
  const [move, run, ...rest] = verb.script.steps;
  if (move?.do !== 'move' || typeof move.cards !== 'object' || run?.do !== 'run') return false;
  if (verb.offer.kind !== 'none' || verb.play_costs.length > 0 || rest.length > 0) return false;
  const { zones = [], where = true } = move.cards;
  const rivals = verbs.filter(
    (other) => other !== verb && other.category !== 'flow' && sharePhase(verb, other),
  );
  const onlyAdds = ({ abilities }: Design): boolean =>
    abilities.every(({ script }) =>
      script.steps.every((step) => step.do === 'adjust' && typeof step.add === 'number' && step.add > 0),
    );
  return (
    run.cards === `$${move.as}` &&
    !idsOf(inRules({ verbs: rivals }), 'zone').some((zone) => zones.includes(zone)) &&
    cards.every((design) => passesAsPrinted(design, where) === false || onlyAdds(design))
  );
}

function verbFacts(game: Analysed, designs: readonly Design[], holdings: string[]): VerbFacts[] {
  const abilities = designs.flatMap((design) => design.abilities);
  const setsOffFlow = [...abilities, ...game.triggers].some(({ script }) => hasFlow(script.steps));
  const abilitiesCost = abilities.some(({ kind, costs = [] }) => kind === 'activated' && costs.length > 0);
  const givens = game.verbs.map(({ id }) => own(game.bots.facts?.verbs ?? {}, id) ?? {});
  const basics = game.verbs.map(({ offer, category, script }, index) => ({
    price: 'price' in offer ? offer.price : [],
    zones: 'zone' in offer ? [offer.zone ?? []].flat() : [],
    acquires: givens[index].acquires ?? category === 'acquire',
    keeps: allSteps(script.steps).some((step) => step.do === 'move' && holdings.includes(step.to)),
  }));
  const canAcquire = basics.some(({ acquires }) => acquires);
  const canBuy = basics.some(({ acquires, keeps, price }) => acquires && keeps && price.length > 0);
  return game.verbs.map((verb, index) => {
    const given = givens[index];
    const comesFirst = game.bots.gain_first && verb.category === 'gain';
    const prepares = given.prepares ?? (comesFirst && canAcquire);
    const isFree = isFreeForAll(verb, abilitiesCost) || (prepares && canBuy && cashesIn(verb, game));
    return {
      ...basics[index],
      prepares,
      routine: given.routine ?? (prepares && canBuy),
      commutes: given.commutes ?? (comesFirst && !setsOffFlow && isFree),
      ends_turn: given.ends_turn ?? onlyEndsTurn(verb),
    };
  });
}

const attributesIn = (amount: Expr): string[] => idsOf(inFormula(undiscounted(amount)), 'attribute');

/** `designs` are the cards in play with, where a setup leaves some out. The designer's own answers win. */
export function analyse(game: Analysed, designs: readonly Design[] = game.cards): Facts {
  const zones = game.zones.map((zone) => zoneFacts(zone, game));
  const holdings = game.zones.flatMap(({ id }, zone) => (zones[zone].holding ? id : []));
  const verbs = verbFacts(game, designs, holdings);
  const charges = game.verbs.flatMap(({ id, category }, index) =>
    (category === 'attack' ? [] : verbs[index].price).map(({ tracker, amount }) => ({
      verb: id,
      tracker,
      names: attributesIn(amount),
    })),
  );
  const cards = game.cards.map(({ attributes, abilities }) => ({
    price: charges.flatMap(({ verb, tracker, names }) => {
      const attribute = names.find((name) => typeof attributes[name] === 'number');
      return attribute ? { verb, tracker, attribute, amount: attributes[attribute] as number } : [];
    }),
    blank: abilities.every(({ script }) => script.steps.length === 0),
  }));
  return { verbs, zones, cards, priceAttributes: [...new Set(charges.flatMap(({ names }) => names))] };
}
