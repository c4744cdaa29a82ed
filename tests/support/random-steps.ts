import { Random } from '../../src/engine/chance';

const OWN = ['deck', 'hand', 'play', 'discard'];
const SHARED = ['market', 'stock', 'supply', 'heap'];
const OPEN = ['play', 'market', 'supply'];
const TAGS = ['red', 'blue', 'lit'];

/** Every primitive and control form, put together by chance. In half the games, rules read what is hidden. */
export class RandomSteps {
  constructor(seed, mayReadHidden = true) {
    this.random = new Random(seed);
    this.designs = Array.from({ length: this.between(3, 7) }, (_, index) => `card_${index}`);
    this.names = 0;
    this.readsHidden = this.chance(0.5) && mayReadHidden;
  }

  between = (low, high) => low + this.random.below(high - low + 1);
  chance = (share) => this.random.float() < share;
  one = (...items) => items[this.random.below(items.length)];
  make = (...makers) => this.one(...makers)();
  maybe = (share, fields) => (this.chance(share) ? fields : {});
  several = (low, high, make) => Array.from({ length: this.between(low, high) }, (_, index) => make(index));
  who = () => this.one('player', 'player', 'opponents', 'all', 'left', 'right', 'team');
  zone = () => this.one(...OWN, ...SHARED);
  expiry = () => this.one('phase', 'turn', 'next_turn', 'round');

  hiddenCards = () => ({ zones: [this.one('deck', 'hand', 'stock')], owner: this.one('player', 'left') });

  hiddenNumber() {
    const owner = this.one('player', 'left');
    return this.make(
      () => ({ tracker: { id: 'secret', owner } }),
      () => ({ min: [3, { max: [0, { tracker: { id: 'hoard', owner } }] }] }),
      () => ({ min: [3, { count_cards: { ...this.hiddenCards(), where: this.tagged() } }] }),
      () => ({ attribute: { name: 'cost', of: this.hiddenCards() } }),
    );
  }

  number() {
    if (this.readsHidden && this.chance(0.25)) return this.hiddenNumber();
    return this.make(
      () => this.between(0, 3),
      () => this.between(1, 2),
      () => ({ min: [3, { count_cards: { zones: [this.zone()], owner: this.who() } }] }),
      () => ({ '%': [{ max: [0, { tracker: { id: this.one('coins', 'points') } }] }, 3] }),
      () => ({ by_player_count: { map: { 2: 1 }, default: 2 } }),
      () => ({
        total_cards: {
          zones: [this.one(...OPEN)],
          op: this.one('max', 'min', 'distinct'),
          value: { attribute: { name: 'cost' } },
        },
      }),
      () => ({ min: [2, { count_events: { event: 'play', by: 'player' } }] }),
      () => ({ rank: { value: { tracker: { id: 'points' } } } }),
    );
  }

  condition = () => ({ [this.one('<', '>=', '==')]: [this.number(), this.number()] });

  tagged = () => ({ has_tag: { tags: [this.one(...TAGS)] } });

  /** A condition on the cards picked under this name. */
  selectionCondition(as) {
    const total = (op) => ({ total_cards: { cards: `$${as}`, op, value: { attribute: { name: 'cost' } } } });
    return this.make(
      () => ({ '!=': [{ var: `results.${as}` }, 2] }),
      () => ({ [this.one('<=', '>=', '==')]: [total('sum'), this.number()] }),
      () => ({ '==': [total('distinct'), 1] }),
      () => ({ '>=': [{ count_cards: { cards: `$${as}`, where: this.tagged() } }, 1] }),
    );
  }

  filter() {
    return this.make(
      this.tagged,
      () => ({ '<=': [{ attribute: { name: 'cost' } }, this.number()] }),
      () => ({ '!': { is_design: { designs: [this.one(...this.designs)] } } }),
    );
  }

  cards(named) {
    if (named.length > 0 && this.chance(0.5)) return this.one(...named);
    const picking = this.one(
      {},
      {},
      { pick: 'bottom' },
      { pick: 'random' },
      { pick: 'highest', by: { attribute: { name: 'cost' } } },
    );
    return {
      zones: [this.zone()],
      owner: this.who(),
      count: this.number(),
      ...picking,
      ...this.maybe(0.2, { where: this.filter() }),
    };
  }

  openCards = () => ({ zones: [this.one('play', 'market')], owner: this.who(), count: this.between(1, 2) });
  destination = () => ({
    to: this.zone(),
    owner: this.one('player', 'left', 'card_owner'),
    position: this.one('top', 'top', 'bottom', 'random'),
  });

  event() {
    return this.make(
      () => ({ event: 'play', by: this.who(), ...this.maybe(0.5, { where: this.filter() }) }),
      () => ({ event: 'move', to: [this.one(...OPEN)] }),
      () => ({ event: 'adjust', tracker: this.one('coins', 'points') }),
      () => ({
        event: this.one(
          'turn_start',
          'turn_end',
          'phase_start',
          'shuffle',
          'refill_failed',
          'round_start',
          'eliminated',
        ),
      }),
    );
  }

  authoredEvent() {
    const { where, ...event } = this.event();
    return where ? { ...event, filter: { tags: [this.one('red', 'blue')] } } : event;
  }

  lasting(depth) {
    return this.make(
      () => ({ kind: 'trigger', on: this.event(), steps: this.steps(depth + 1, []) }),
      () => ({
        kind: 'redirect',
        on: { from: [this.one(...OPEN)], where: this.filter() },
        ...this.destination(),
      }),
      () => ({ kind: 'modifier', attribute: 'cost', zones: OPEN, add: this.one(-1, 1) }),
      () => ({ kind: 'modifier', tracker: 'coins', direction: 'gain', owner: this.who(), add: 1 }),
      () => ({ kind: 'bar', player: true, where: this.filter() }),
    );
  }

  primitive(depth, named) {
    return this.make(
      () => ({
        do: 'move',
        cards: this.cards(named),
        ...this.destination(),
        ...this.maybe(0.2, { shown: true }),
      }),
      () => ({ do: 'move', cards: { zones: ['deck'], count: this.between(1, 2) }, to: 'hand' }),
      () => ({ do: 'shuffle', zone: this.zone(), owner: this.who() }),
      () => ({ do: 'reveal', cards: this.cards(named), to: this.who() }),
      () => ({
        do: 'if',
        condition: { '<': [{ tracker: { id: 'made' } }, 9] },
        then: [
          { do: 'adjust', tracker: 'made', add: 1 },
          { do: 'create', design: this.one(...this.designs), to: this.zone() },
        ],
      }),
      () => ({
        do: 'adjust',
        tracker: this.one('coins', 'points', 'points', 'secret', 'hoard'),
        owner: this.who(),
        [this.one('add', 'add', 'set')]: this.number(),
      }),
      () => ({ do: 'adjust', tracker: 'wounds', cards: this.openCards(), add: this.number() }),
      () => ({
        do: 'mark',
        cards: this.openCards(),
        until: this.expiry(),
        ...this.one({ exhausted: true }, { add_tags: ['lit'] }, { remove_tags: ['lit'] }),
      }),
      () => ({
        do: 'for_each',
        cards: this.openCards(),
        as: 'other',
        steps: [
          {
            do: 'mark',
            cards: this.openCards(),
            [this.one('copy_of', 'attach_to')]: '$other',
            until: 'turn',
          },
        ],
      }),
      () => ({
        do: 'if',
        condition: { '<': [{ tracker: { id: 'made' } }, 9] },
        then: [
          { do: 'adjust', tracker: 'made', add: 1 },
          {
            do: 'watch',
            until: this.expiry(),
            uses: this.between(1, 2),
            ...this.lasting(depth),
            ...this.maybe(0.2, { cards: this.openCards() }),
          },
        ],
      }),
      () => ({
        do: 'flow',
        ...this.one(
          { action: 'end_phase' },
          { action: 'end_turn' },
          { action: 'next_player', player: this.who() },
          { action: 'end_round' },
          { action: 'eliminate', player: 'left', until: this.one('round', 'round', 'never') },
        ),
      }),
    );
  }

  choice(depth, named) {
    const as = `name_${this.names++}`;
    const chooser = this.one('player', 'player', 'left');
    const then = (names) => this.steps(depth + 1, names);
    const bounds = this.one(
      {},
      { min: 0, max: 2 },
      { min: 2, max: 2 },
      { min: this.between(0, 2), max: 3, such_that: this.selectionCondition(as) },
    );
    return this.make(
      () => [
        {
          do: 'choose',
          what: 'cards',
          chooser,
          as,
          cards: { zones: [this.zone()], owner: this.who() },
          ...bounds,
          ...this.maybe(0.2, { blind: true }),
          ...this.maybe(0.2, { aimed: 'attack' }),
        },
        ...then([...named, `$${as}`]),
      ],
      () => [
        { do: 'choose', what: 'player', chooser, as, players: this.who(), optional: this.chance(0.3) },
        { do: 'adjust', tracker: 'points', owner: `$${as}`, add: 1 },
      ],
      () => [
        {
          do: 'choose',
          what: 'zone',
          chooser,
          as,
          zones: [this.zone(), this.zone()].filter((zone, at, all) => all.indexOf(zone) === at),
        },
        { do: 'move', cards: { zones: [`$${as}`], count: 1 }, to: 'hand' },
      ],
      () => [
        { do: 'choose', what: 'number', chooser, as, min: 0, max: this.number(), secret: this.chance(0.3) },
        ...then(named),
        { do: 'adjust', tracker: 'coins', add: { var: `results.${as}` } },
      ],
      () => [
        {
          do: 'choose',
          what: 'option',
          chooser,
          optional: this.chance(0.3),
          options: this.several(1, 3, (index) => ({
            id: `option_${index}`,
            label: 'Option',
            ...this.maybe(0.3, { if: this.condition() }),
            steps: then(named),
          })),
        },
      ],
    );
  }

  steps(depth, named) {
    const inner = () => this.steps(depth + 1, named);
    const control = () =>
      this.make(
        () => this.choice(depth, named),
        () => this.choice(depth, named),
        () => ({ do: 'if', condition: this.condition(), then: inner(), else: inner() }),
        () => ({
          do: 'repeat',
          count: this.number(),
          ...this.maybe(0.3, { until: this.condition() }),
          steps: inner(),
        }),
        () => ({
          do: 'for_each',
          players: this.who(),
          ...this.maybe(0.3, { aimed: 'attack' }),
          steps: inner(),
        }),
        () => ({ do: 'run', cards: { zones: ['market'], count: 1 }, as_play: this.chance(0.5) }),
      );
    return this.several(1, 2, () =>
      depth < 2 && this.chance(0.4) ? control() : this.primitive(depth, named),
    ).flat();
  }
}
