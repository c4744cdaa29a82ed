import { add, tinyDraft, value, verb } from '../engine/tiny';
import { expect, test } from './fixtures';
import { importGame } from './helpers';
import { problems } from './studio';

test('trial games that did not finish are never called no problem', { tag: '@studio' }, async ({ page }) => {
  // Baseline saves up and wins; Random throws its coins away until the turn limit.
  const game = tinyDraft([add('coins', 20), { do: 'flow', action: 'end_turn' }], {
    trackers: { trail: { scope: 'shared', notes: 'Unused.' } },
    verbs: { done: verb([add('coins', { '-': [0, value('coins')] }), { do: 'flow', action: 'end_turn' }]) },
    limits: { turns: 10 },
  });
  await importGame(page, game);
  await expect(problems(page).getByRole('status')).toHaveText(/trial games? did not finish/);
  await expect(problems(page)).toContainText('Random play reached the turn limit');
});
