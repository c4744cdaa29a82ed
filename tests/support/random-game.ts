import { RandomSteps } from './random-steps';

const free = (expr) => (typeof expr === 'object' ? { expr } : expr);
const raw = (steps) => [{ steps }];
const verb = (category, offer, steps, rest = {}) => ({
  category,
  authored: { preset: 'raw_steps', params: { offer, steps } },
  ...rest,
});

/** Cards, verbs and zones of every kind around random steps. */
class Generator extends RandomSteps {
  ability(index) {
    const id = `ability_${index}`;
    const fromHand = this.maybe(this.readsHidden ? 0.4 : 0, { zones: ['hand'] });
    return this.make(
      () => ({ id, effects: raw(this.steps(0, ['$source'])) }),
      () => ({ id, effects: raw(this.steps(0, ['$source'])) }),
      () => ({
        id,
        kind: 'activated',
        costs: this.several(0, 1, () => ({ tracker: this.purse(), amount: 1 })),
        ...this.maybe(0.3, { requires: free(this.condition()) }),
        effects: raw(this.steps(0, ['$source'])),
      }),
      () => ({
        id,
        kind: 'triggered',
        ...fromHand,
        on: this.authoredEvent(),
        effects: raw(this.steps(1, ['$source'])),
      }),
      () => ({ id, kind: 'passive', ...fromHand, effects: raw([{ do: 'watch', ...this.lasting(1) }]) }),
    );
  }

  purse = () => (this.readsHidden ? this.one('coins', 'secret', 'hoard') : 'coins');

  /** Verbs whose legality hangs on hidden cards and trackers. */
  hiddenVerbs() {
    const { zones, owner } = this.hiddenCards();
    const price = [{ tracker: this.purse(), amount: { attribute: { name: 'cost' } } }];
    const offer = this.one(
      { kind: 'card_in_zone', where: this.filter() },
      { kind: 'affordable_card_in_zone', price },
      { kind: 'card_in_zone', aimed: 'attack', where: { '==': [{ tracker: { id: 'wounds' } }, 0] } },
    );
    const once = { uses_per_turn: 1 };
    return {
      search: verb(
        'acquire',
        { ...offer, zone: this.one(zones, 'play'), owner, ...this.maybe(0.3, { top_only: true }) },
        [{ do: 'move', cards: '$chosen', to: 'hand' }],
        once,
      ),
      bribe: verb(
        'attack',
        this.one({ kind: 'none' }, { kind: 'player', players: 'all', where: this.condition() }),
        [{ do: 'adjust', tracker: 'points', add: 1 }],
        {
          ...once,
          requires: free({ [this.one('<', '>=', '==')]: [this.hiddenNumber(), this.between(1, 3)] }),
          play_costs: this.several(0, 1, () => ({ tracker: this.purse(), amount: this.between(1, 2) })),
        },
      ),
    };
  }

  meld() {
    const choice = {
      do: 'choose',
      what: 'cards',
      as: 'meld',
      required: true,
      cards: this.readsHidden ? this.hiddenCards() : { zones: ['hand'] },
      min: this.between(0, 2),
      max: this.between(2, 3),
      such_that: this.selectionCondition('meld'),
      ...this.maybe(0.2, { blind: true }),
    };
    const steps = [choice, { do: 'move', cards: '$meld', to: 'discard' }];
    return verb('remove', { kind: 'none' }, steps, { uses_per_turn: 1 });
  }

  verbs() {
    const limited = { uses_per_turn: this.between(1, 2) };
    const price = [{ tracker: 'coins', amount: { attribute: { name: 'cost' } } }];
    return {
      play: verb(
        'gain',
        { kind: 'card_in_zone', zone: 'hand' },
        [
          { do: 'move', cards: '$chosen', to: 'play' },
          { do: 'run', cards: '$chosen', as_play: true },
        ],
        { uses_per_turn: 4 },
      ),
      buy: verb(
        'acquire',
        { kind: 'affordable_card_in_zone', zone: ['market', 'supply'], price },
        [{ do: 'move', cards: '$chosen', to: 'discard' }],
        limited,
      ),
      use: verb(
        'gain',
        { kind: 'card_in_play', one_action_per: 'ability' },
        [{ do: 'run', cards: '$chosen', ability: '$ability' }],
        limited,
      ),
      aim: verb('attack', { kind: 'player', players: 'others', aimed: 'attack' }, this.steps(1, []), limited),
      dig: verb(
        'remove',
        { kind: 'zone', zones: ['deck', 'stock'], non_empty: true },
        this.steps(1, []),
        limited,
      ),
      ...this.maybe(0.5, { meld: this.meld() }),
      ...(this.readsHidden && this.hiddenVerbs()),
      ...this.maybe(0.8, { done: verb('flow', { kind: 'none' }, [{ do: 'flow', action: 'end_phase' }]) }),
    };
  }

  game() {
    const players = this.between(1, 4);
    const cleanUp = [
      { do: 'move', cards: { zones: ['play'], count: 3, pick: 'bottom' }, to: 'discard' },
      { do: 'move', cards: { zones: ['deck'], count: 2 }, to: 'hand' },
    ];
    const card = (index) => ({
      zone: index < 2 ? 'deck' : this.one('stock', 'stock', 'supply'),
      copies: this.between(2, 5),
      tags: [this.one('red', 'blue')],
      attributes: { cost: this.between(0, 3) },
      abilities: this.several(0, 2, (at) => this.ability(at)),
    });
    return {
      format_version: 1,
      label: 'Random game',
      players: {
        min: players,
        max: players,
        default: players,
        sides: this.one('rivals', 'rivals', players === 4 ? 'teams' : 'rivals', 'cooperative'),
      },
      zones: {
        deck: {
          visibility: 'nobody',
          shuffled: true,
          recycle: { from: 'discard', when: this.one('on_demand', 'on_empty'), keep: this.between(0, 1) },
        },
        hand: { visibility: 'owner' },
        play: { in_play: true, visibility: this.readsHidden ? this.one('all', 'owner', 'nobody') : 'all' },
        discard: { visibility: this.one('all', 'top', 'owner') },
        stock: { scope: 'shared', visibility: 'nobody', shuffled: true },
        market: { scope: 'shared', refill: { from: 'stock', target: this.between(1, 3) } },
        supply: { scope: 'shared', piles: true },
        heap: { scope: 'shared', visibility: this.one('all', 'nobody'), out_of_game: true },
      },
      trackers: {
        coins: { start: 1, reset: this.one('turn', 'round', 'never'), min: 0, max: 9 },
        points: {},
        secret: { visibility: this.one('owner', 'nobody'), min: 0, max: 5 },
        hoard: { visibility: this.one('owner', 'nobody'), start: 1, ...this.maybe(0.5, { min: 0 }) },
        wounds: {
          scope: 'card',
          kept: this.designs.length % 2 === 0,
          visibility: this.readsHidden ? this.one('all', 'owner') : 'all',
        },
        made: { scope: 'shared' },
      },
      phases: [
        ...this.several(0, 1, () => ({ id: 'upkeep', automatic: true, on_enter: raw(this.steps(1, [])) })),
        { id: 'main', on_exit: raw(cleanUp) },
      ],
      cards: Object.fromEntries(this.designs.map((id, index) => [id, card(index)])),
      action_definitions: this.verbs(),
      round_setup: raw([{ do: 'for_each', players: 'all', steps: [cleanUp[1]] }]),
      triggers: this.maybe(0.4, { rule: { on: this.authoredEvent(), effects: raw(this.steps(1, [])) } }),
      endings: [
        {
          id: 'points',
          result: this.one('player_wins', 'player_loses', 'survivors_win'),
          when: free({ '>=': [{ tracker: { id: 'points' } }, 12] }),
        },
        {
          id: 'time',
          timing: 'turn_end',
          result: 'highest_score',
          when: free({ '>=': [{ var: 'turn' }, this.between(4, 12)] }),
        },
      ],
      scoring: { score: free({ tracker: { id: 'points' } }) },
      limits: { steps_per_action: 300, actions_per_turn: 60 },
    };
  }
}

/** A valid game file, the same for the same seed. */
export const randomGame = (seed) => new Generator(seed).game();

/** `randomGame` without what switches the kernel's quick paths off, and with the shapes that they serve. */
export function plainGame(seed) {
  const woundless = (_, node) =>
    node?.tracker === 'wounds' ? { do: 'adjust', tracker: 'made', add: node.add } : node;
  const game = JSON.parse(JSON.stringify(new Generator(seed, false).game()), woundless);
  const { trackers, cards, action_definitions: verbs } = game;
  delete trackers.wounds;
  trackers.secret.visibility = trackers.hoard.visibility = 'all';
  trackers.coins = { start: 3, reset: 'turn' };

  const held = ['deck', 'hand', 'play', 'discard'];
  const bySize = free({ floor_div: [{ count_cards: { zones: held } }, 3] });
  Object.values(cards).forEach(
    ({ attributes }, index) => (attributes.worth = (index + seed) % 4 === 0 ? bySize : index),
  );
  game.scoring.score = free({
    total_cards: { zones: held, op: 'sum', value: { attribute: { name: 'worth' } } },
  });

  const once = { uses_per_turn: 1 };
  const unlike = { '!': [{ matches: { cards: '$chosen', by: 'design' } }] };
  verbs.lay = verb(
    'gain',
    { kind: 'none' },
    [
      {
        do: 'move',
        cards: { zones: ['hand'], where: { has_tag: { tags: ['red'] } } },
        to: 'play',
        as: 'laid',
      },
      { do: 'run', cards: '$laid', as_play: true },
    ],
    once,
  );
  verbs.sort = verb(
    'remove',
    { kind: 'card_in_zone', zone: 'hand' },
    [{ do: 'move', cards: { zones: ['hand', 'play'], where: unlike }, to: 'discard' }],
    once,
  );
  game.phases.at(-1).on_exit = raw([
    { do: 'move', cards: { zones: ['play', 'hand'] }, to: 'discard' },
    { do: 'move', cards: { zones: ['deck'], count: 4 }, to: 'hand' },
  ]);
  return game;
}
