import { scenario } from '../support/scenario';

export const raw = (...steps) => [{ steps }];
export const verb = (steps, offer = { kind: 'none' }, bindings = {}) => ({
  authored: { preset: 'raw_steps', params: { offer, steps } },
  ...bindings,
});
export const add = (tracker, amount, rest = {}) => ({ do: 'adjust', tracker, add: amount, ...rest });
export const value = (id) => ({ tracker: { id } });
export const draw = (count) => ({ do: 'move', cards: { zones: ['deck'], count }, to: 'hand' });
/** Appends a digit to the shared tracker `trail`, to show the order in which things happen. */
export const note = (digit) => ({
  do: 'adjust',
  tracker: 'trail',
  set: { '+': [{ '*': [value('trail'), 10] }, digit] },
});

/** Two players with cards a to d in a shared box, the verbs `play` and `done`, and `go`, which does `steps`. */
export function tinyDraft(steps, { zones, trackers, cards, verbs, ...rest } = {}) {
  const designs = { a: {}, b: {}, c: {}, d: {}, ...cards };
  return {
    format_version: 1,
    label: 'Tiny',
    zones: {
      deck: { visibility: 'nobody', recycle: { from: 'discard' } },
      hand: { visibility: 'owner' },
      play: { in_play: true },
      discard: {},
      market: { scope: 'shared' },
      box: { scope: 'shared', out_of_game: true },
      ...zones,
    },
    trackers: { coins: {}, trail: { scope: 'shared' }, ...trackers },
    cards: Object.fromEntries(
      Object.entries(designs).map(([id, card]) => [id, { zone: 'box', copies: 6, ...card }]),
    ),
    action_definitions: {
      go: verb(steps),
      play: verb(
        [
          { do: 'move', cards: '$chosen', to: 'play' },
          { do: 'run', cards: '$chosen', as_play: true },
        ],
        { kind: 'card_in_zone', zone: 'hand' },
      ),
      done: verb([{ do: 'flow', action: 'end_turn' }]),
      ...verbs,
    },
    endings: [{ id: 'rich', result: 'player_wins', when: { expr: { '>=': [value('coins'), 100] } } }],
    ...rest,
  };
}

export const tiny = (steps, parts, setup) => scenario(tinyDraft(steps, parts), setup);
