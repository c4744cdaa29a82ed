// Hand-written contract engines, small enough that their true figures can be worked out on paper.

const byPoints = ({ points }) => [0, 1].filter((player) => points[player] >= points[1 - player]);

/** A number from 0 to 1 that depends only on the seed. */
export const chanceOf = (seed) => (Math.imul(seed, 0x9e3779b1) >>> 0) / 2 ** 32;

/** `play` returns the fields that an action changes. Turns alternate unless it sets `currentPlayer`. */
export function makeEngine({ steps, actions, play = () => ({}), winners = byPoints, start = () => ({}) }) {
  const isOver = (state) => state.history.length >= steps;
  const getLegalActions = (state) =>
    isOver(state)
      ? []
      : actions(state).map((action) => (typeof action === 'string' ? { type: action } : action));
  return {
    init: (_config, seed = 1) => ({
      currentPlayer: 0,
      rngSeed: seed,
      history: [],
      points: [0, 0],
      ...start(seed),
    }),
    step(state, action) {
      const legal = getLegalActions(state).map((each) => JSON.stringify(each));
      if (!(legal.length > 0 ? legal : ['{"type":"pass"}']).includes(JSON.stringify(action))) {
        throw new Error('Illegal action.');
      }
      const history = [...state.history, action];
      const next = { ...state, currentPlayer: 1 - state.currentPlayer, history, ...play(state, action) };
      return { state: next, done: isOver(next), info: {} };
    },
    getLegalActions,
    getObservation: (state) => ({ ...state, rngSeed: null }),
    getResult: (state) => ({
      done: isOver(state),
      winners: isOver(state) ? winners(state) : [],
      reason: 'points',
    }),
    scoreState: (state, player) => state.points[player],
    replayLog: (state) => state.history.map(({ type }) => type).join('\n'),
  };
}

export const gain = (state, amount, player = state.currentPlayer) => ({
  points: state.points.with(player, state.points[player] + amount),
});

/** Each player picks once: `good` is worth 4, and each of `poor` other picks nothing. */
export const pickOnce = (poor) =>
  makeEngine({
    steps: 2,
    actions: () => ['good', ...Array.from({ length: poor }, (_, n) => ({ type: 'poor', n }))],
    play: (state, { type }) => gain(state, type === 'good' ? 4 : 0),
  });

/** In each round a player picks, and the other replies. `bait` gains 1 at once, and its reply takes 3. */
export const trap = makeEngine({
  steps: 4,
  actions: ({ history }) => (history.length % 2 === 0 ? ['bait', 'safe'] : ['reply']),
  play(state, { type }) {
    if (type !== 'reply') return gain(state, type === 'bait' ? 1 : 0);
    const loss = state.history.at(-1).type === 'bait' ? -3 : 0;
    return { ...gain(state, loss, 1 - state.currentPlayer), currentPlayer: state.currentPlayer };
  },
});

/** Nobody has a choice, and the first player wins with chance `bias`. */
export const weightedCoin = (bias) =>
  makeEngine({
    steps: 2,
    actions: () => ['wait'],
    winners: ({ rngSeed }) => [chanceOf(rngSeed) < bias ? 0 : 1],
  });

/** At T = 1, seat 0's win probability follows `series`. */
export function followSeries(series, winners, actions = () => ['wait']) {
  const pointsAt = (turn) => ({ points: [Math.log(series[turn] / (1 - series[turn])), 0] });
  return makeEngine({
    steps: series.length - 1,
    actions,
    start: () => pointsAt(0),
    play: ({ history }) => pointsAt(history.length + 1),
    winners: () => winners,
  });
}

/** A race of ten turns with chance in it: `safe` gains 2, `bold` 0 or 5, and `idle` nothing. */
export const race = makeEngine({
  steps: 10,
  actions: () => ['safe', 'bold', 'idle'],
  play(state, { type }) {
    const rngSeed = (state.rngSeed * 48271) % 2147483647;
    return { rngSeed, ...gain(state, { safe: 2, bold: chanceOf(rngSeed) < 0.5 ? 0 : 5, idle: 0 }[type]) };
  },
});
