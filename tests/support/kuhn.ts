import { createNetworkPlayer } from '../../src/bots/network/player';
import { createEngine } from '../../src/engine/contract';
import type { Match } from '../../src/engine/match';
import type { Definition } from '../../src/game/definition';
import { createKernelArena } from '../../src/sim/kernel-arena';

/** The game's value to each seat, in chips a hand. */
const VALUES = [-1 / 18, 1 / 18];

interface Deal {
  cards: string[];
  position: Match;
  /** The chance of this deal, and of the bot's moves so far in it. */
  reach: number;
}

/** What an exact best response to the network gains in each seat, in chips a hand beyond the game's value. */
export function kuhnExploitability(definition: Definition, network: string): number[] {
  const arena = createKernelArena(definition);
  const engine = createEngine(definition);
  const player = createNetworkPlayer(arena, network);
  const deals = new Map<string, Deal>();
  for (let seed = 0; deals.size < 6; seed++) {
    const position = arena.createPosition();
    position.start(seed);
    const hands = engine.init({}, seed).zones.filter(({ zone }) => zone === 'hand');
    const cards = hands.map((hand) => hand.cards[0].design);
    deals.set(cards.join(), { cards, position, reach: 1 / 6 });
  }

  const after = (deal: Deal, action: number, chance: number): Deal => {
    const position = arena.createPosition();
    position.copyFrom(deal.position);
    position.apply(action);
    return { ...deal, position, reach: deal.reach * chance };
  };

  /** `all` are the six deals after the same public moves. Gives the responder's expected chips with each card. */
  function respond(all: Deal[], responder: number): Record<string, number> {
    const [{ position }] = all;
    const chips: Record<string, number> = {};
    const add = (card: string, amount: number) => (chips[card] = (chips[card] ?? 0) + amount);
    if (position.isOver()) {
      for (const deal of all)
        add(deal.cards[responder], deal.reach * deal.position.outcome().scores[responder]);
      return chips;
    }
    const mover = position.decider();
    const actions: number[] = [];
    position.listActions(actions);
    // The bot rates one deal that it imagines: either of the two that agree with its card.
    const policyOf = ({ cards }: Deal, index: number) =>
      all
        .filter((deal) => deal.cards[mover] === cards[mover])
        .reduce((sum, deal) => {
          player.rate(deal.position, player.listIn(deal.position));
          return sum + player.probabilities[index] / 2;
        }, 0);
    const lines = actions.map((action, index) =>
      respond(
        all.map((deal) => after(deal, action, mover === responder ? 1 : policyOf(deal, index))),
        responder,
      ),
    );
    for (const card of Object.keys(lines[0])) {
      const results = lines.map((line) => line[card]);
      add(card, mover === responder ? Math.max(...results) : results.reduce((sum, each) => sum + each));
    }
    return chips;
  }

  return VALUES.map(
    (value, seat) =>
      Object.values(respond([...deals.values()], seat)).reduce((sum, each) => sum + each) - value,
  );
}
