import type { IdKind } from '../../fx/context';
import type { GameSource } from '../../game/format/sections';
import { idsIn, mentionsIn, usesIn, type Survey } from './survey';
import { placeOf, plain, quoted } from './words';

export type ZoneRole =
  'hand' | 'deck' | 'discard' | 'play' | 'market' | 'trash' | 'trick' | 'passing' | 'aside';
export type TrackerRole = 'life' | 'score' | 'currency' | 'attack' | 'actions' | 'buys' | 'damage';
export type AttributeRole = 'cost' | 'defense' | 'power' | 'suit';
export type Role = ZoneRole | TrackerRole | AttributeRole;

/** The part of a game that plays a role, and the evidence. */
export interface Cast {
  id: string;
  reason: string;
}

export type Roles = Partial<Record<Role, Cast>> & { markets: Cast[]; pools: string[] };

/** Ids that a piece of evidence points to, and a sentence about the one that is taken. */
type Clue = [ids: string[], says: string];
type Zone = GameSource['zones'][string];
type Tracker = GameSource['trackers'][string];

const NAMES: Record<Role, RegExp> = {
  hand: /\bhand\b/,
  deck: /\b(deck|library|stock|draw)\b/,
  discard: /\b(discard|graveyard|waste)\b/,
  play: /\b(play|field|battlefield|board|tableau)\b/,
  market: /\b(market|supply|shop|row|offer|store|display)\b/,
  trash: /\b(trash|scrap|exile|void|removed|banished)\b/,
  trick: /\btrick\b/,
  aside: /\b(looked at|private)\b/,
  passing: /\b(passing|passed|transit)\b/,
  life: /\b(life|live|health|hp|authority|hull|hit point)\b/,
  score: /\b(point|score|vp|victory|prestige|glory|honou?r|fame)\b/,
  currency: /\b(coin|gold|money|credit|trade|mana|energy|cash|resource|gem|rune)\b/,
  attack: /\b(combat|attack|damage|power|might|strength|firepower)\b/,
  actions: /\baction\b/,
  buys: /\b(buy|purchase)\b/,
  damage: /\b(damage|wound|hit|injury)\b/,
  cost: /\b(cost|price|mana)\b/,
  defense: /\b(defen[cs]e|shield|armou?r|toughness|health|hp)\b/,
  power: /\b(power|attack|atk|strength|might)\b/,
  suit: /\b(suit|colou?r|kind|family|element)\b/,
};

const keysWhere = <Entry>(
  section: Record<string, Entry>,
  test: (entry: Entry, id: string) => unknown,
): string[] => Object.keys(section).filter((id) => test(section[id], id));

/** Gives each role the first candidate, by the strongest clue, that has no role yet. */
function caster({ labels, label }: Survey, kind: IdKind) {
  const taken = new Set<string>();
  const isNamed = (role: Role, id: string): boolean => NAMES[role].test(plain(`${id} ${label(kind, id)}`));
  const named = (role: Role, ids = [...labels[kind].keys()]): Clue => [
    ids.filter((id) => isNamed(role, id)),
    'has the name for it',
  ];
  function cast(role: Role, ...clues: Clue[]): Cast | undefined {
    for (const [ids, says] of clues) {
      const free = ids.filter((id) => labels[kind].has(id) && !taken.has(id));
      const id = free.find((candidate) => isNamed(role, candidate)) ?? free.at(0);
      if (id === undefined) continue;
      taken.add(id);
      return { id, reason: `${kind === 'attribute' ? `“${label(kind, id)}”` : label(kind, id)} ${says}.` };
    }
    return undefined;
  }
  return { cast, named };
}

function castZones(survey: Survey): Omit<Roles, 'pools'> {
  const { game, cards, byTurns, bySetup, all, says } = survey;
  const { cast, named } = caster(survey, 'zone');
  const zones = (test: (zone: Zone, id: string) => unknown): string[] => keysWhere(game.zones, test);
  const dealt = (slot: string): string[] => idsIn([...byTurns, ...bySetup], ['draw', 'deal'], slot);
  const open = zones((zone) => zone.scope === 'shared' && zone.visibility === 'all' && !zone.out_of_game);
  const isForSale = (id: string): boolean =>
    cards.some(
      ({ zones, attributes }) =>
        zones.includes(id) && Object.keys(attributes).some((name) => NAMES.cost.test(name)),
    );

  const hand = cast(
    'hand',
    [
      zones(({ scope, visibility }) => scope === 'player' && visibility === 'owner'),
      'is a zone that only its owner sees',
    ],
    [dealt('to'), 'is where cards are dealt'],
    named('hand'),
  );
  const hidden = zones(({ visibility, out_of_game }) => visibility === 'nobody' && !out_of_game);
  const deck = cast(
    'deck',
    [dealt('from'), 'is where cards are drawn from'],
    [hidden.filter((id) => game.zones[id].scope === 'player'), 'is each player’s face-down pile'],
    [hidden, 'is a face-down pile'],
    named('deck'),
  );
  const trash = cast(
    'trash',
    [idsIn(all, ['trash'], 'to'), 'is where cards trash other cards'],
    [zones((zone) => zone.out_of_game), 'is out of the game'],
    named('trash'),
  );
  const discard = cast(
    'discard',
    [
      zones((_, id) => deck && game.zones[deck.id].recycle?.from === id && !game.zones[id].in_play),
      'is shuffled back into the deck',
    ],
    named('discard'),
    [
      idsIn(byTurns, ['move_cards'], 'to').filter((id) => !open.includes(id) || !NAMES.market.test(id)),
      'is where cards are cleared to',
    ],
  );
  const markets: Cast[] = [];
  const nextMarket = (): Cast | undefined =>
    cast(
      'market',
      [open.filter((id) => game.zones[id].refill), 'is shared, face up and refilled'],
      [open.filter((id) => game.zones[id].piles), 'is shared and laid out in piles'],
      [open.filter(isForSale), 'is shared, and its cards have a cost'],
      named('market', open),
    );
  for (let market = nextMarket(); market; market = nextMarket()) markets.push(market);
  const visible = zones(({ visibility }) => visibility === 'all');
  const judged = mentionsIn({ phases: game.phases }, 'zone', 'zones').filter((id) => visible.includes(id));
  const trick = says(/\btricks?\b/i)
    ? cast('trick', [judged, 'is what the rules look at to settle a trick'], named('trick'))
    : undefined;
  const play = cast(
    'play',
    [zones((zone) => zone.in_play && zone.scope === 'player'), 'is where cards are in play'],
    named('play', visible),
  );
  const aside = cast('aside', named('aside'));
  const passing = cast(
    'passing',
    [idsIn(all, ['pass_hands'], 'via'), 'holds hands as they pass'],
    named('passing'),
  );
  return { hand, deck, trash, discard, markets, market: markets.at(0), trick, play, passing, aside };
}

function castTrackers(survey: Survey): Omit<Roles, 'markets'> {
  const { game, cards, all, byCards, label, says } = survey;
  const { cast, named } = caster(survey, 'tracker');
  const trackers = (test: (tracker: Tracker, id: string) => unknown): string[] =>
    keysWhere(game.trackers, test);
  const own = trackers(({ scope }) => scope !== 'card');
  const read = (part: Partial<GameSource>): string[] =>
    idsIn(usesIn(part), ['tracker_value'], 'tracker').filter((id) => own.includes(id));
  const endingIn = (...results: string[]): string[] =>
    read({ endings: game.endings.filter(({ result }) => results.includes(result)) });
  const refilled = idsIn(all, ['grow_and_refill'], 'pool');
  const capacities = idsIn(all, ['grow_and_refill'], 'capacity');
  const perTurn = trackers(({ reset }, id) => own.includes(id) && reset === 'turn');
  const allowances = perTurn.filter((id) => game.trackers[id].start !== 0);
  const starting = trackers(
    ({ scope, start, reset }) => scope === 'player' && start !== 0 && reset !== 'turn',
  );

  const life = cast(
    'life',
    [endingIn('player_loses', 'survivors_win').filter((id) => starting.includes(id)), 'decides who loses'],
    named('life', starting),
  );
  const score = cast(
    'score',
    [endingIn('player_wins', 'everyone_wins'), 'decides who wins'],
    [
      read({ scoring: { ...game.scoring, tie_breaks: [] } }).filter((id) => !perTurn.includes(id)),
      'counts towards the score',
    ],
    named('score', own),
  );
  const actions = cast('actions', named('actions', allowances));
  const buys = cast('buys', named('buys', allowances));
  const spendable = own.filter((id) => !capacities.includes(id));

  /** The pools that the brief names nearest to a word such as "buy". */
  function briefed(pattern: RegExp): Clue {
    const sentence = says(pattern) ?? '';
    const rest = sentence.slice(Math.max(0, sentence.search(pattern)));
    const place = (id: string): number => placeOf(label('tracker', id), rest);
    const ids = spendable.filter((id) => place(id) >= 0).sort((a, b) => place(a) - place(b));
    return [ids, `is named in the brief: ${quoted(sentence)}`];
  }

  // A starting deck gives more of the currency than of anything else.
  const gifts = cards
    .filter(({ zones }) => zones.some((zone) => game.zones[zone]?.scope === 'player'))
    .flatMap(({ id, abilities }) => {
      const copies = [game.cards[id].copies, ...Object.values(game.decks).map((deck) => deck.cards[id])];
      const weight = copies.find((count) => typeof count === 'number') ?? 1;
      return idsIn(usesIn({ cards: [{ abilities }] }), ['gain'], 'tracker').map((tracker) => ({
        tracker,
        weight,
      }));
    });
  const given = (id: string): number =>
    gifts.reduce((sum, { tracker, weight }) => sum + (tracker === id ? weight : 0), 0);
  const hasCosts = cards.some(({ attributes }) => Object.keys(attributes).length > 0);
  const notForAttack = perTurn.filter((id) => !named('attack')[0].includes(id));
  const currency = cast(
    'currency',
    [refilled, 'is refilled every turn'],
    named('currency', spendable),
    briefed(/\b(buy|purchase|pay|recruit|hire|acquire)/i),
    [
      hasCosts ? notForAttack.toSorted((a, b) => given(b) - given(a)) : [],
      'is what the starting cards give most, and lasts one turn',
    ],
  );
  const gained = idsIn(byCards, ['gain'], 'tracker');
  const attack = cast(
    'attack',
    named('attack', spendable),
    life ? briefed(/\b(attack|damage|hit)/i) : [[], ''],
    [
      life ? perTurn.filter((id) => gained.includes(id)) : [],
      'is gained from cards, lasts one turn and has no other use',
    ],
  );
  const onCards = trackers(({ scope }) => scope === 'card');
  const damage = cast(
    'damage',
    [idsIn(all, ['remove_defeated', 'fight'], 'damage'), 'is what defeats a card'],
    named('damage', onCards),
    [onCards, 'sits on cards'],
  );
  const pools = [
    ...new Set([...perTurn, ...refilled, ...[currency, attack].flatMap((role) => role?.id ?? [])]),
  ];
  return { life, score, actions, buys, currency, attack, damage, pools };
}

function castAttributes(survey: Survey, markets: Cast[]): Partial<Roles> {
  const { game, cards, all } = survey;
  const { cast, named } = caster(survey, 'attribute');
  const holding = (type: string, among = cards): string[] =>
    among.flatMap(({ attributes }) => keysWhere(attributes, (value) => typeof value === type));
  const stocks = markets.flatMap(({ id }) => [id, game.zones[id].refill?.from]);
  const forSale = cards.filter(({ zones }) => zones.some((zone) => stocks.includes(zone)));
  const read = idsIn(all, ['card_attribute', 'sum_attribute', 'highest_attribute'], 'attribute');
  const unread = holding('number', forSale).filter(
    (name) => !read.includes(name) && forSale.every(({ attributes }) => name in attributes),
  );
  return {
    cost: cast('cost', named('cost'), [unread, 'is a number on every card for sale, which no rule reads']),
    defense: cast(
      'defense',
      [idsIn(all, ['remove_defeated'], 'health'), 'is what wounds are measured against'],
      named('defense'),
    ),
    power: cast('power', [idsIn(all, ['fight'], 'power'), 'is what cards fight with'], named('power')),
    suit: cast(
      'suit',
      [idsIn(all, ['matches_card'], 'attribute'), 'is what the rules compare cards by'],
      named('suit'),
      [holding('string'), 'sorts the cards into kinds'],
    ),
  };
}

/** What each zone, tracker and attribute is for: by its properties and its use first, and by its name last. */
export function castRoles(survey: Survey): Roles {
  const zones = castZones(survey);
  return { ...zones, ...castTrackers(survey), ...castAttributes(survey, zones.markets) };
}
