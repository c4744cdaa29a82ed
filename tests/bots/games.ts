// Browser tests use these games too, so this file imports nothing from src.

const verb = (steps) => ({ authored: { preset: 'raw_steps', params: { offer: { kind: 'none' }, steps } } });
const add = (tracker, amount) => ({ do: 'adjust', tracker, add: amount });
const value = (id) => ({ tracker: { id } });
const endTurn = { do: 'flow', action: 'end_turn' };

/** Each turn a player cashes a point, idles, or pays a point to invest. The fourth investment pays 15. */
export const patience = (players = 2) => ({
  format_version: 1,
  label: 'Patience',
  players: { min: players, max: players },
  trackers: { points: { start: 10 }, stake: {} },
  action_definitions: {
    cash: verb([add('points', 1), endTurn]),
    idle: verb([endTurn]),
    invest: verb([
      add('points', -1),
      add('stake', 1),
      { do: 'if', condition: { '==': [value('stake'), 4] }, then: [add('points', 15)] },
      endTurn,
    ]),
  },
  endings: [{ id: 'time', timing: 'turn_end', when: { expr: { '>=': [{ var: 'turn' }, 5 * players] } } }],
  scoring: { score: { expr: value('points') } },
});

/** Three turns each. The only verb raises a choice, and its second option, which looks like nothing, wins. */
export const hiddenWorth = (best = 'brass') => ({
  format_version: 1,
  label: 'Hidden worth',
  trackers: { points: {} },
  action_definitions: {
    open: verb([
      {
        do: 'choose',
        what: 'option',
        options: ['amber', 'brass', 'coral'].map((id) => ({
          id,
          label: `The ${id} box`,
          steps: [add('points', id === best ? 1 : 0)],
        })),
      },
      endTurn,
    ]),
  },
  endings: [{ id: 'time', timing: 'turn_end', when: { expr: { '>=': [{ var: 'turn' }, 6] } } }],
  scoring: { score: { expr: value('points') } },
  bots: { score_state: 0 },
});
