import { Random } from '../../src/engine/chance';
import { expect, test } from './fixtures';
import { importGame, region, tab } from './helpers';
import { button, clickOffers, LAPTOP, PHONE, prompt, startGame } from './table-helpers';

const tag = '@table';
const SEATS = [1, 2, 3, 4];
const move = (cards, to) => ({ do: 'move', cards, to });
const endTurn = { do: 'flow', action: 'end_turn' };

/** No card is ever shown to anybody but its owner, so "Secret 2" may be in the page only for Player 2. */
const SECRETS = {
  format_version: 1,
  label: 'Closed hands',
  players: { min: 4, max: 4, decks: SEATS.map((seat) => `deck_${seat}`) },
  zones: {
    // Everyone knows where cards start, until they are shuffled.
    hand: { visibility: 'owner', shuffled: true },
    vault: { visibility: 'owner' },
    stock: { scope: 'shared', visibility: 'nobody', shuffled: true },
  },
  cards: {
    ...Object.fromEntries(SEATS.map((seat) => [`secret_${seat}`, { label: `Secret ${seat}` }])),
    secret_0: { label: 'Secret 0', zone: 'stock', copies: 3 },
  },
  decks: Object.fromEntries(
    SEATS.map((seat) => [`deck_${seat}`, { zone: 'hand', cards: { [`secret_${seat}`]: 30 } }]),
  ),
  action_definitions: {
    stow: { offer: { kind: 'card_in_zone', zone: 'hand' }, steps: [move('$chosen', 'vault'), endTurn] },
    ask: {
      offer: { kind: 'none' },
      steps: [
        {
          do: 'for_each',
          players: 'opponents',
          steps: [
            { do: 'choose', what: 'cards', cards: { zones: ['hand'] }, min: 0, max: 1 },
            move('$chosen', 'vault'),
          ],
        },
        endTurn,
      ],
    },
  },
  endings: [{ id: 'late', result: 'nobody_wins', when: { expr: { '>': [{ var: 'turn' }, 99] } } }],
};

/** Runs in the page. It looks after every change, so that a hand which only flashes is found too. */
function watchSecrets() {
  new MutationObserver(() => {
    if (document.querySelector('[aria-label="Hand-over"]')) window.holder = undefined;
    const page = document.documentElement.cloneNode(true);
    // The designer's list of every design, and its link to one's editor, say nothing of where they are.
    for (const part of page.querySelectorAll('select[aria-label="Card"], select[aria-label="Card"] + a'))
      part.remove();
    for (const seat of new Set(page.outerHTML.match(/(?<=secret[ _])\d/gi))) {
      const isAllowed = window.holder === 'all' || window.holder === seat;
      if (!isAllowed) window.reportViolation(`Seat ${seat}'s card is shown to ${window.holder ?? 'nobody'}`);
      else sessionStorage[`seen by ${window.holder}`] = true;
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** Runs in the page. Only saying who one is, or asking for all cards, entitles anybody to see one. */
function clickOne([selector, text, chance]) {
  const found = [...document.querySelectorAll(selector)].filter((element) =>
    new RegExp(text).test(element.ariaLabel ?? element.textContent),
  );
  const target = found[chance % found.length];
  const name = /I am (.+)/.exec(target?.textContent)?.[1];
  if (name) window.holder = /\d/.exec(name)?.[0] ?? '4';
  if (target?.matches('label')) window.holder = 'all';
  target?.click();
}

test.describe('on a laptop', () => {
  test.use({ viewport: LAPTOP });

  test('no path through a hot-seat game puts a hidden card in the page', { tag }, async ({ page }) => {
    const random = new Random(Number(process.env.VERB_FORGE_TEST_SEED ?? 1));
    const roll = () => random.nextSeed() >>> 0;
    const click = (selector, text = '') => page.evaluate(clickOne, [selector, text, roll()]);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const fromMenu = async (text) => {
      if (!(await button(page, 'This game').isVisible())) return;
      await press('Escape');
      await button(page, 'This game').press('Enter');
      await page.getByRole('menuitem', { name: text }).dispatchEvent('click');
    };
    const play = () => click('.offered, [aria-label="Prompt"] [data-once], [aria-label="Hand-over"] button');
    const detours = [
      () => press('Control+z'),
      () => press('Enter', 'Enter', 'Space'),
      () => page.reload(),
      () => click('button', 'Designer'),
      async () => {
        await click('button[aria-pressed="false"]', 'Designer');
        await click('label', 'See all cards');
      },
      async () => {
        await click('.felt button:not(.offered)');
        await press('Escape');
      },
      () => fromMenu('Start this deal again'),
      async () => {
        await fromMenu('New game…');
        await page.goto(table);
      },
      async () => {
        await page.goto(table);
        await click('[aria-label="Hand-over"] button');
        await fromMenu('Watch the replay');
        if (page.url() === table) return;
        await page.getByRole('heading', { name: 'Who is watching?' }).waitFor();
        await click('[aria-label="Hand-over"] button');
        await press('ArrowRight', 'ArrowRight');
        await page.getByLabel('Seat').selectOption(String(roll() % 4));
        await click('[aria-label="Hand-over"] button');
        await click('label', 'See all cards');
        await page.goBack();
      },
    ];

    await importGame(page, SECRETS);
    await tab(page, 'Play').click();
    await startGame(page, ['Human', 'Human', 'Human', 'Random']);
    const table = page.url();
    await page.addInitScript(watchSecrets);
    await page.evaluate(watchSecrets);
    // Each detour comes twice, in a random order and at a random stage of the hand-over.
    const path = [...detours, ...detours].map((detour) => [roll(), detour]).sort(([a], [b]) => a - b);
    for (const [, detour] of path) {
      await page.locator('[aria-label="Hand-over"], [aria-label="Log"]').waitFor();
      for (let moves = 1 + (roll() % 5); moves > 0; moves--) await play();
      await detour();
    }
    // The fixture fails the test for any card that was reported. This shows that the watch can see them.
    expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(
      expect.arrayContaining(['1', '2', '3', 'all'].map((holder) => `seen by ${holder}`)),
    );
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: 'reduce' } });

  test(
    'a Priest shows its card before the device is passed, and the next is told',
    { tag },
    async ({ page }) => {
      const news = region(page, 'What happened');
      await page.goto('#/games/love-letter/play');
      await startGame(page, ['Human', 'Human', 'Human']);
      await button(page, 'I am Player 1').tap();
      await button(page, 'Play: Priest').tap();
      await button(page.getByRole('dialog', { name: 'Priest' }), 'Play').tap();
      await button(prompt(page), 'Player 3').press('Enter');
      await page.keyboard.press('Enter');
      const [, card] = /(\w+) in Player 3's Hand is shown to Player 1/.exec(await news.innerText());
      await expect(button(region(page, 'Player 3'), card)).toBeInViewport();

      await button(page, 'Pass to Player 2').press('Enter');
      await page.keyboard.press('Enter');
      await button(page, 'I am Player 2').tap();
      await expect(news).toContainText(/Player 1: Play, Priest.*A card in Player 3's Hand is shown/s);
      await expect(button(region(page, 'Player 3'), 'Player 3’s Hand, 1 card')).toBeVisible();
    },
  );

  test('a trick lies in the middle and is announced, with the hand in view', { tag }, async ({ page }) => {
    await page.goto('#/games/hearts/play');
    await startGame(page, ['Human', 'Random', 'Random', 'Random']);
    await expect(page.getByRole('group', { name: 'Trick' })).toBeInViewport({ ratio: 1 });
    expect(await clickOffers(page, 2)).toEqual({ clicks: 2, faults: [] });
    await expect(page.getByRole('status', { name: 'Announcements' })).toContainText(/takes? the trick: /);
  });
});
