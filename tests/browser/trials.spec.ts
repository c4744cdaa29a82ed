import { effect, fx } from '../support/authored';
import { expect, test } from './fixtures';
import { importGame, tab } from './helpers';
import { problems } from './studio';

const coins = fx('tracker_value', { tracker: 'coins' });
const wholeTurn = (...effects) => effect('custom', { effects: [...effects, effect('end_turn')] });

test('trial games that did not finish are never called no problem', { tag: '@studio' }, async ({ page }) => {
  // Baseline saves up and wins; Random throws its coins away until the turn limit.
  await importGame(page, {
    format_version: 1,
    zones: { hand: {} },
    trackers: { coins: {} },
    cards: {},
    action_definitions: {
      save: wholeTurn(effect('gain', { tracker: 'coins' })),
      squander: wholeTurn(effect('set_tracker', { tracker: 'coins', value: 0 })),
    },
    endings: [{ id: 'rich', result: 'player_wins', when: fx('compare', { a: coins, op: '>=', b: 8 }) }],
    limits: { turns: 16 },
  });
  await tab(page, 'Design').click();
  await expect(problems(page).getByRole('status')).toHaveText(/trial games? did not finish/);
  await expect(problems(page)).toContainText('Random play reached the turn limit');
});
