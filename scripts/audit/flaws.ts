import { existsSync, readFileSync } from 'node:fs';
import type { Draft } from '../../src/game/draft';
import { setAt } from '../../src/game/edits/keys';

/** A change to a shipped game, and the finding that should follow from it. */
export interface Flaw {
  game: string;
  what: string;
  kind: 'overpowered_card' | 'dead_card' | 'dead_verb' | 'seat_advantage' | 'endless_game';
  subject: string;
  /** By dotted path. A path that ends in `+` adds to a list. */
  edits: Record<string, unknown>;
}

const fx = (preset: string, params: object): object => ({ authored: { preset, params } });
const gain = (tracker: string, amount: number): object => fx('gain', { tracker, amount });
const backToHand = fx('move_cards', { cards: '$source', to: 'hand' });

const repriced =
  (kind: Flaw['kind']) =>
  (game: string, card: string, cost: number): Flaw => ({
    game,
    what: `${card} costs ${cost}`,
    kind,
    subject: card,
    edits: { [`cards.${card}.attributes.cost`]: cost },
  });
const madeCheap = repriced('overpowered_card');
const pricedOut = repriced('dead_card');

const unaffordable = (game: string, verb: string, tracker: string, amount: number): Flaw => ({
  game,
  what: `${verb} costs ${amount} ${tracker}`,
  kind: 'dead_verb',
  subject: verb,
  edits: { [`action_definitions.${verb}.play_costs`]: [{ tracker, amount }] },
});

const headStart = (game: string, seat: 0 | 1, tracker: string, amount: number): Flaw => ({
  game,
  what: `seat ${seat} starts with ${amount} more ${tracker}`,
  kind: 'seat_advantage',
  subject: `seat_${seat}`,
  edits: { 'setup.+': fx('gain', { tracker, amount, owner: seat === 0 ? 'player' : 'left' }) },
});

const endless = (game: string, card: string, what: string, edits: Flaw['edits']): Flaw => ({
  game,
  what: `${card} ${what}`,
  kind: 'endless_game',
  subject: card,
  edits,
});

/** A flaw that the audit misses stays on the list. */
export const FLAWS: Flaw[] = [
  madeCheap('star-realms', 'command_ship', 2),
  madeCheap('starforge', 'black_comet', 2),
  madeCheap('dominion', 'gold', 3),
  madeCheap('dominion', 'laboratory', 2),
  madeCheap('dominion', 'laboratory', 1),
  madeCheap('duel', 'elder_stag', 2),

  pricedOut('star-realms', 'federation_shuttle', 9),
  pricedOut('star-realms', 'cutter', 30),
  pricedOut('starforge', 'knife_wing', 14),
  pricedOut('dominion', 'moat', 8),
  pricedOut('duel', 'reed_adder', 9),

  unaffordable('star-realms', 'scrap', 'trade', 40),
  unaffordable('starforge', 'attack_card', 'coins', 30),
  unaffordable('duel', 'equip', 'energy', 12),
  unaffordable('co-op', 'calm', 'work', 40),

  headStart('star-realms', 1, 'authority', 30),
  headStart('dominion', 0, 'coins', 4),
  headStart('love-letter', 1, 'tokens', 3),
  headStart('draft', 1, 'points', 12),

  endless('dominion', 'village', 'returns to the hand when played', {
    'cards.village.abilities.0.effects.+': backToHand,
  }),
  endless('starforge', 'orchard_ring', 'gives 1 Hull as often as its owner likes', {
    'cards.orchard_ring.abilities.0.effects': [gain('life', 1)],
    'cards.orchard_ring.abilities.0.uses_per_turn': 'unlimited',
  }),
  endless('co-op', 'hot_soup', 'returns to the hand when played', {
    'cards.hot_soup.abilities.0.effects.+': backToHand,
  }),
];

export const readJson = (file: string): Record<string, unknown> =>
  JSON.parse(readFileSync(file, 'utf8')) as Record<string, unknown>;

/** With its trained bot, as in a designer's copy. */
export const shippedGame = (game: string): Draft =>
  setAt(
    readJson(`presets/${existsSync(`presets/games/${game}.json`) ? 'games' : 'classics'}/${game}.json`),
    ['bots', 'strategies', 'trained'],
    readJson(`presets/bots/${game}.bot.json`),
  );

export function plant({ game, edits }: Pick<Flaw, 'game' | 'edits'>): Draft {
  const draft = shippedGame(game);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('.');
    const last = keys.pop() as string;
    const parent = keys.reduce((node, key) => (node[key] ??= []) as typeof node, draft);
    if (last === '+') (parent as unknown as unknown[]).push(value);
    else parent[last] = value;
  }
  return draft;
}

/** The six costs that Balance must mend at once, by card. */
export const SPOILED_STARFORGE_COSTS = {
  sunhammer: 3,
  world_tree_ark: 2,
  black_comet: 2,
  slag_tug: 6,
  knife_wing: 6,
  pollen_trader: 7,
};
