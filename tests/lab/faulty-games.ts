// Browser tests use these games too, so this file imports nothing from src.
import { effect, formula, gainPoints } from '../support/authored';

const card = (label, copies, amount) => ({
  label,
  zone: 'deck',
  copies,
  abilities: [{ effects: [gainPoints(amount)] }],
});

/** A race to 20 points, in which Windfall divides by the Gold that each player starts with. */
export const race = ({ gold = 1, points = 0 } = {}) => ({
  format_version: 1,
  label: 'Race',
  zones: {
    deck: { visibility: 'nobody', shuffled: true, recycle: { from: 'play' } },
    hand: { visibility: 'owner' },
    play: { in_play: true },
  },
  trackers: { points: { start: points }, gold: { start: gold } },
  phases: [{ id: 'main', on_enter: [effect('draw')] }],
  cards: {
    stride: card('Stride', 6, 2),
    windfall: card('Windfall', 2, formula({ '/': [3, { tracker: { id: 'gold' } }] })),
  },
  endings: [
    {
      id: 'twenty',
      label: 'Twenty points',
      result: 'player_wins',
      when: formula({ '>=': [{ tracker: { id: 'points' } }, 20] }),
    },
  ],
});
