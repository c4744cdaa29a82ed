/*
 * Starforge as a hand-written contract engine, with a switch over its seven verbs. It shares no code
 * and no data with the kernel or the game file. Zones list their cards top first.
 */
import { CARDS } from './starforge-cards';

const ROW_SIZE = 6;
const LAST_CALM_TURN = 14;
const DECLINE = { type: 'choose', decline: true };

const idsOf = (cards) => cards.map(({ id }) => id);
const mine = (state) => state.players[state.turnPlayer];
const theirs = (state) => state.players[1 - state.turnPlayer];

function copyOf(state) {
  const players = state.players.map((player) => ({ ...player }));
  return { ...state, players, agenda: [...state.agenda] };
}

/** The next of the orders given to `init`, which must be one of these cards; without any, a seeded one. */
function shuffled(state, ids) {
  if (state.shuffles) {
    const order = state.shuffles[state.shufflesUsed++]?.slice(-ids.length) ?? [];
    if (order.toSorted().join() !== ids.toSorted().join())
      throw new Error(`[${order}] is no shuffle of [${ids}].`);
    return order;
  }
  const next = () => (state.rngSeed = (state.rngSeed * 48271) % 2147483647);
  return ids
    .map((id) => [next(), id])
    .sort(([a], [b]) => a - b)
    .map(([, id]) => id);
}

function draw(state, player, count) {
  for (let left = count; left > 0; left--) {
    if (player.deck.length === 0 && player.discard.length > 0) {
      player.deck = shuffled(state, player.discard);
      player.discard = [];
    }
    player.hand = [...player.deck.slice(0, 1), ...player.hand];
    player.deck = player.deck.slice(1);
  }
}

const holderOf = (state, { owner }) => (owner === undefined ? state : state.players[owner]);

/** Takes the card that an action names out of its zone. */
function lift(state, action) {
  const holder = holderOf(state, action);
  const cards = holder[action.zone];
  holder[action.zone] = cards.toSpliced(
    action.zone === 'play' ? action.position : cards.indexOf(action.card),
    1,
  );
  return action.card;
}

function put(holder, zone, id) {
  holder[zone] = [id, ...holder[zone]];
}

function acquire(state, id) {
  const isExpress = state.express > 0 && !CARDS[id].defense;
  if (isExpress) state.express--;
  put(mine(state), isExpress ? 'deck' : 'discard', id);
}

function markAllies(player) {
  const factions = player.play.map(({ id }) => CARDS[id].faction);
  player.play = player.play.map((card, at) => {
    const hasAlly = factions[at] && factions.some((other, index) => index !== at && other === factions[at]);
    return hasAlly ? { ...card, allied: true } : card;
  });
}

function cardActions(state, type, zone, owner) {
  const ids = holderOf(state, { owner })[zone];
  return [...new Set(ids)].map((card) =>
    owner === undefined ? { type, card, zone } : { type, card, zone, owner },
  );
}

function actionsInPlay(state, type, owner) {
  return state.players[owner].play.map(({ id }, position) => ({
    type,
    card: id,
    zone: 'play',
    owner,
    position,
  }));
}

const isGuarded = (state) => theirs(state).play.some(({ id }) => CARDS[id].guard);

function targets(state, type) {
  const bases = actionsInPlay(state, type, 1 - state.turnPlayer);
  return isGuarded(state) ? bases.filter(({ card }) => CARDS[card].guard) : bases;
}

/** The picks of a step on the agenda that asks for one. */
function picksOf(state, step) {
  const seat = state.turnPlayer;
  if (step.either) return Object.keys(step.either).map((option) => ({ type: 'choose', option }));
  if (step.disrupt) return cardActions(state, 'choose', 'hand', 1 - seat);
  if (step.destroy) return [...targets(state, 'choose'), DECLINE];
  const cards = (step.scrap ?? [step.cycle ? 'hand' : 'market']).flatMap((zone) =>
    cardActions(state, 'choose', zone, zone === 'market' ? undefined : seat),
  );
  return [...cards.filter(({ card }) => !step.gain || CARDS[card].cost <= step.gain), DECLINE];
}

function pick(state, action) {
  const step = state.agenda.shift();
  if (action.decline) return;
  if (step.either) state.agenda.unshift(...step.either[action.option]);
  else if (step.scrap) put(state, 'scrap_heap', lift(state, action));
  else if (step.gain) acquire(state, lift(state, action));
  else put(holderOf(state, action), 'discard', lift(state, action));
  state.agenda.unshift(...(step.then ?? []));
}

function perform(state, step) {
  const player = mine(state);
  const fleet = idsOf(player.play).map((id) => CARDS[id]);
  player.coins += step.coins ?? 0;
  player.life += step.life ?? 0;
  player.combat += (step.combat ?? 0) + (step.combatPer ? fleet.filter(step.combatPer).length : 0);
  draw(state, player, step.draw ?? 0);
  if (step.express) state.express++;
  if (step.leave) put(state, 'scrap_heap', lift(state, step.leave));
}

const asks = (step) => step.either || step.disrupt || step.destroy || step.scrap || step.cycle || step.gain;

/** Works through the agenda until somebody has a real choice; with none left, refills the market. */
function settle(state) {
  while (state.agenda.length > 0) {
    const [step] = state.agenda;
    const picks = asks(step) ? picksOf(state, step) : [];
    if (picks.length > 1) {
      state.currentPlayer = step.disrupt ? 1 - state.turnPlayer : state.turnPlayer;
      return state;
    }
    if (picks.length === 1) pick(state, picks[0]);
    else perform(state, state.agenda.shift());
  }
  const missing = ROW_SIZE - state.market.length;
  state.market = [...state.market_deck.slice(0, missing), ...state.market];
  state.market_deck = state.market_deck.slice(missing);
  state.currentPlayer = state.turnPlayer;
  return state;
}

function endTurn(state) {
  const player = mine(state);
  const stays = ({ id }) => CARDS[id].defense;
  player.discard = [...player.hand, ...idsOf(player.play.filter((card) => !stays(card))), ...player.discard];
  player.play = player.play.filter(stays).map(({ id }) => ({ id }));
  player.hand = [];
  player.coins = player.combat = state.express = 0;
  draw(state, player, 5);
  state.turnPlayer = 1 - state.turnPlayer;
  const next = mine(state);
  markAllies(next);
  next.life -= Math.max(0, ++next.turns - LAST_CALM_TURN);
}

function act(state, action) {
  const player = mine(state);
  const design = CARDS[action.card];
  switch (action.type) {
    case 'choose':
      return pick(state, action);
    case 'play':
      put(player, 'play', { id: lift(state, action) });
      markAllies(player);
      if (design.faction === 'corsair')
        player.combat += 2 * idsOf(player.play).filter((id) => id === 'reaver_dock').length;
      return state.agenda.push(...(design.play ?? []));
    case 'buy':
      player.coins -= design.cost;
      return acquire(state, lift(state, action));
    case 'attack_opponent':
      theirs(state).life -= player.combat;
      return (player.combat = 0);
    case 'attack_card':
      player.combat -= design.defense;
      return put(theirs(state), 'discard', lift(state, action));
    case 'activate':
      player.play = player.play.with(action.position, {
        ...player.play[action.position],
        [action.ability]: 'used',
      });
      return state.agenda.push(...design[action.ability]);
    case 'scrap':
      return state.agenda.push(...design.scrap, { leave: action });
    case 'end_phase':
      return endTurn(state);
  }
}

function abilities(state, type, ability, isReady) {
  const { play } = mine(state);
  return actionsInPlay(state, type, state.turnPlayer)
    .filter(({ card, position }) => CARDS[card][ability] && isReady(play[position]))
    .map((action) => ({ ...action, ability }));
}

const isOver = ({ agenda, players }) => agenda.length === 0 && players.some(({ life }) => life <= 0);

function getLegalActions(state) {
  if (isOver(state)) return [];
  if (state.agenda.length > 0) return picksOf(state, state.agenda[0]);
  const { coins, combat } = mine(state);
  return [
    ...cardActions(state, 'play', 'hand', state.turnPlayer),
    ...cardActions(state, 'buy', 'market').filter(({ card }) => CARDS[card].cost <= coins),
    ...(combat > 0 && !isGuarded(state) ? [{ type: 'attack_opponent', player: 1 - state.turnPlayer }] : []),
    ...targets(state, 'attack_card').filter(({ card }) => CARDS[card].defense <= combat),
    ...abilities(state, 'activate', 'operate', (card) => !card.operate),
    ...abilities(state, 'activate', 'ally', (card) => card.allied && !card.ally),
    ...abilities(state, 'scrap', 'scrap', () => true),
    { type: 'end_phase' },
  ];
}

function init({ shuffles = null } = {}, seed = 1) {
  const state = {
    rngSeed: seed,
    shuffles,
    shufflesUsed: 0,
    history: [],
    turnPlayer: 0,
    agenda: [],
    express: 0,
  };
  const starter = ['courier', ...['skiff', 'dart', 'picket'].flatMap((id) => [id, id, id])];
  const shipyard = Object.entries(CARDS).flatMap(([id, { copies = 0 }]) => Array(copies).fill(id));
  state.players = [1, 0].map((turns) => {
    const deck = shuffled(state, starter);
    return { life: 30, coins: 0, combat: 0, turns, deck, hand: [], play: [], discard: [] };
  });
  Object.assign(state, { market_deck: shuffled(state, shipyard), market: [], scrap_heap: [] });
  state.players.forEach((player, seat) => draw(state, player, seat === 0 ? 3 : 5));
  return settle(state);
}

const FIELDS = ['type', 'card', 'zone', 'owner', 'ability', 'option', 'player', 'decline'];
/** Cards in play differ by their marks, so only there does the position matter. */
const isSame = (legal, action) =>
  FIELDS.every((field) => legal[field] === action?.[field]) &&
  (legal.zone !== 'play' || legal.position === action.position);

function step(state, wanted) {
  const action = getLegalActions(state).find((legal) => isSame(legal, wanted));
  if (!action) return { state, done: isOver(state), info: { illegal: true } };
  const next = copyOf(state);
  next.history = [...state.history, action];
  act(next, action);
  return { state: settle(next), done: isOver(next) };
}

function getObservation(state, viewer) {
  const hidden = (cards) => cards.map(() => null);
  const players = state.players.map((player, seat) => ({
    ...player,
    deck: hidden(player.deck),
    hand: seat === viewer ? player.hand : hidden(player.hand),
  }));
  return { ...state, players, market_deck: hidden(state.market_deck), rngSeed: null, shuffles: null };
}

export const engine = {
  init,
  step,
  getLegalActions,
  getObservation,
  getResult: (state) => ({
    done: isOver(state),
    winners: isOver(state) ? [0, 1].filter((seat) => state.players[seat].life > 0) : [],
    reason: isOver(state) ? 'hull' : '',
  }),
  scoreState: ({ players }, seat) => players[seat].life - players[1 - seat].life,
  replayLog: ({ history }) => history.map((action) => Object.values(action).join(' ')).join('\n'),
};
