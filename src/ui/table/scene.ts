import type { Where } from '../../engine/actions';
import type { Action, CardState, GameState, ZoneState } from '../../engine/contract';
import { whyNot } from '../../engine/tools';
import type { Zone } from '../../game/definition';
import { spacesOf, type Space } from './spaces';
import type { Look, TableGame } from './table-game';

/** A display with more kinds of card than this, or a shared one with more cards, is drawn as a stack. */
const DISPLAY_KINDS = 8;
/** Cards that can overlap need less room. */
const FANNED_KINDS = 16;
const SHARED_DISPLAY_CARDS = 6;

/** One card, or several that are alike, as the viewer sees it. */
export interface Spot {
  key: string;
  card: CardState;
  where: Where;
  /** Zero for a pile that has run out. */
  count: number;
  /** Of the known cards among them. */
  ids: number[];
  /** What the viewer can do with it now. */
  actions: Action[];
  picked: boolean;
}

export interface ShownPlace {
  key: string;
  zone: Zone;
  where: Where;
  look: Look;
  /** One for each card, top first. */
  cards: Spot[];
  /** As laid out from left to right; for a stack, its top card. */
  spots: Spot[];
  /** Of a row or grid. */
  spaces?: Space[];
  /** Outside play, cards that are attached to each other are a meld. These are `spots`, meld by meld. */
  melds?: Spot[][];
}

/** All that is drawn. It is made from an observation, so it holds nothing that the viewer may not know. */
export interface Scene {
  seen: GameState;
  places: ShownPlace[];
  /** The offers that are not about a card. */
  buttons: Action[];
  /** The cards to pick from, when some do not lie open on the table. */
  tray: Spot[];
}

export const placeKey = ({ zone, owner }: Where): string => `${zone}/${owner ?? ''}`;

const stateOf = ({ id: _id, ...state }: CardState): string => JSON.stringify(state);

/** Cards that are alike, and offer the same, become one spot. */
export function gather(spots: readonly Spot[]): Spot[] {
  const groups = new Map<string, Spot>();
  for (const spot of spots) {
    const likeness = JSON.stringify([stateOf(spot.card), spot.actions, spot.picked, placeKey(spot.where)]);
    const group = groups.get(likeness);
    groups.set(
      likeness,
      group ? { ...group, count: group.count + spot.count, ids: [...group.ids, ...spot.ids] } : spot,
    );
  }
  return [...groups.values()];
}

/** The engine offers cards that are alike only once, so each twin is given that one action. */
function spotsIn(game: TableGame, at: ZoneState, seen: GameState, state: GameState | null): Spot[] {
  const { cards, ...where } = at;
  const offers = (state?.legalActions ?? []).filter(
    (action) => action.card !== undefined && action.zone === at.zone && action.owner === at.owner,
  );
  const isPile = game.zones.some(({ id, piles }) => id === at.zone && piles);
  return cards.map((card, position) => {
    const picked = card.id !== null && (seen.pending?.picked.includes(card.id) ?? false);
    const isTwin = (action: Action): boolean => {
      if (card.id === null || picked || action.card !== card.design) return false;
      if (action.space !== card.space) return false;
      if (isPile && cards[position - 1]?.design === card.design) return action.type === 'choose';
      if (action.position !== undefined && stateOf(cards[action.position]) !== stateOf(card)) return false;
      const use = { verb: action.type, cardId: card.id, ability: action.ability };
      return state !== null && (state.pending !== null || whyNot(game.definition, state, use) === null);
    };
    const actions = offers.filter((action) => action.position === position);
    for (const action of offers) {
      const isNew = !actions.some(({ type, ability }) => type === action.type && ability === action.ability);
      if (isNew && isTwin(action)) actions.push(action);
    }
    const ids = card.id === null ? [] : [card.id];
    return { key: String(card.id ?? `back${position}`), card, where, count: 1, ids, actions, picked };
  });
}

function pilesIn(game: TableGame, where: Where, cards: Spot[]): Spot[] {
  const designs = new Set([
    ...game.pilesOf(where.zone, where.owner),
    ...cards.map(({ card }) => card.design),
  ]);
  return [...designs]
    .sort((a, b) => game.rankOf(a) - game.rankOf(b))
    .map((design) => {
      const pile = cards.filter(({ card }) => card.design === design);
      const top = pile.find(({ actions }) => actions.length > 0) ?? pile[0];
      const empty = { card: { id: null, design }, where, actions: [], picked: false };
      return { ...(top ?? empty), key: `pile/${design}`, count: pile.length, ids: [] };
    });
}

function besideHosts(spots: Spot[]): Spot[] {
  const placeOf = (spot: Spot): number => {
    const host = spots.findIndex(({ card }) => card.id !== null && card.id === spot.card.attachedTo);
    return host < 0 ? spots.indexOf(spot) : host + 0.5;
  };
  return [...spots].sort((a, b) => placeOf(a) - placeOf(b));
}

function meldsOf(game: TableGame, spots: Spot[]): Spot[][] {
  const headOf = ({ card, key }: Spot): unknown => card.attachedTo ?? card.id ?? key;
  return [...new Set(spots.map(headOf))].map((head) =>
    spots
      .filter((spot) => headOf(spot) === head)
      .sort((a, b) => game.rankOf(a.card.design) - game.rankOf(b.card.design)),
  );
}

function layOut(
  game: TableGame,
  zone: Zone,
  where: Where,
  cards: Spot[],
): Pick<ShownPlace, 'look' | 'spots' | 'melds'> {
  const look = game.lookOf(zone);
  const oldestFirst = [...cards].reverse();
  const sorted = (): Spot[] =>
    oldestFirst.sort((a, b) => game.rankOf(a.card.design) - game.rankOf(b.card.design));
  if (look === 'piles') return { look, spots: pilesIn(game, where, cards) };
  if (look !== 'stack' && !zone.in_play && cards.some(({ card }) => typeof card.attachedTo === 'number')) {
    const melds = meldsOf(game, oldestFirst);
    return { look: 'row', spots: melds.flat(), melds };
  }
  if (look === 'row' || look === 'trick') return { look, spots: besideHosts(oldestFirst) };
  if (look === 'hand') return { look, spots: sorted() };
  if (look === 'display') {
    const spots = gather(game.hasIndices && zone.scope === 'player' ? sorted() : oldestFirst);
    const most = game.hasIndices ? FANNED_KINDS : DISPLAY_KINDS;
    const isShort = zone.scope === 'shared' ? cards.length <= SHARED_DISPLAY_CARDS : spots.length <= most;
    if (isShort) return { look, spots };
  }
  return { look: 'stack', spots: cards.slice(0, 1) };
}

/** `state` is the true one, given only while it is the viewer's move: it says which twins can be used. */
export function sceneOf(game: TableGame, seen: GameState, state: GameState | null, viewer: number): Scene {
  const places = game.zones.flatMap((zone) =>
    seen.zones
      .filter((at) => at.zone === zone.id)
      .map((at): ShownPlace => {
        const where = at.owner === undefined ? { zone: at.zone } : { zone: at.zone, owner: at.owner };
        const cards = spotsIn(game, at, seen, state);
        if (zone.row) {
          const isAsked = seen.pending?.row !== undefined && placeKey(seen.pending.row) === placeKey(where);
          const spaces = spacesOf(game, zone, cards, (isAsked && state?.legalActions) || []);
          const spots = spaces.flatMap((space) => space.spots);
          return { key: placeKey(where), zone, where, cards, look: 'spaces', spots, spaces };
        }
        return { key: placeKey(where), zone, where, cards, ...layOut(game, zone, where, cards) };
      }),
  );
  const candidates = (list: Spot[]): Spot[] =>
    seen.pending ? list.filter(({ actions }) => actions.length > 0) : [];
  const isPutAway = ({ look, where, zone }: ShownPlace): boolean =>
    look === 'stack' || (look !== 'spaces' && zone.visibility === 'owner' && where.owner !== viewer);
  // The tray covers part of the table, so it holds the candidates that lie open too.
  const tray = places.some((place) => isPutAway(place) && candidates(place.cards).length > 0)
    ? places.flatMap(({ look, spots, cards }) => candidates(look === 'piles' ? spots : cards))
    : [];
  const buttons = (state?.legalActions ?? []).filter(({ card }) => card === undefined);
  return { seen, places, buttons, tray: gather(tray) };
}
