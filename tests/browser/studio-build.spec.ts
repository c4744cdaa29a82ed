import { expect, test } from './fixtures';
import { button, downloadedText, skipReview, tab } from './helpers';
import { addNamed, field, fromMenu, goTo, pasteRows, pickFrom, problems, startSimple } from './studio';

async function addVerb(page, preset, id) {
  await button(page, 'Add verb').click();
  await pickFrom(page, preset);
  return field(page, `action_definitions.${id}`);
}

async function openGrid(page) {
  await goTo(page, 'Cards');
  await page.getByRole('link', { name: 'Grid' }).click();
}

async function replaceCards(page, rows) {
  await openGrid(page);
  await page.getByLabel('Select all cards').check();
  await button(page, 'Delete').click();
  await pasteRows(page, rows);
}

async function verify(page) {
  await tab(page, 'Verify').click();
  await skipReview(page);
  await page.getByRole('spinbutton', { name: 'Games per matchup' }).fill('24');
  await button(page, 'Verify').click();
  await button(page, 'Download JSON').waitFor();
  return JSON.parse(await downloadedText(page, () => button(page, 'Download JSON').click()));
}

test.describe('Building a game from the simple starter', { tag: '@studio' }, () => {
  test('a deck-builder, with a scrap verb and a value by player count @long', async ({ page }) => {
    await startSimple(page, 'Orchard');
    await goTo(page, 'Verbs');
    await field(page, 'action_definitions.play').open();
    await button(page, 'Clear And then').click();
    await addVerb(page, 'End phase', 'end_phase');

    const buy = await addVerb(page, 'Buy', 'buy');
    await expect(buy.box).toContainText('There is no zone "market"');
    await button(page, 'Create Market').click();
    await button(page, 'Create Coins').click();

    const scrap = await addVerb(page, 'Trash a card', 'trash');
    await scrap.at('label').type('Compost');
    await scrap.slot('from').pick('Hand');
    await scrap.slot('destination').pick('New zone…');
    await page.getByRole('dialog').getByLabel('Name').fill('Scrap heap');
    await button(page, 'Create zone').click();
    await scrap.at('uses_per_turn').type(1);
    await expect(scrap.box).toContainText('Move a card from your Hand to the Scrap heap. Once a turn.');

    await goTo(page, 'Zones');
    await field(page, 'zones.market').open();
    await field(page, 'zones.market.piles').tick();

    await replaceCards(page, [
      ['Name', 'Starts in', 'Copies', 'Cost', 'Fruit'],
      ['Seed', 'Deck', 7, 0, ''],
      ['Weed', 'Deck', 3, 0, ''],
      ['Barrow', 'Market', 20, 3, ''],
      ['Tree', 'Market', 8, 5, 3],
    ]);
    await page.getByRole('link', { name: 'Edit Tree' }).click();
    const copies = field(page, 'cards.tree.copies');
    await copies.pick('By player count');
    await copies.slot(2).type(6);
    await button(page, 'Preview').click();
    await expect(copies.box).toContainText('2p: 6 · 3p: 8 · 4p: 8');

    for (const [id, label, amount] of [
      ['seed', 'Seed', 1],
      ['barrow', 'Barrow', 2],
    ]) {
      await goTo(page, 'Cards');
      await page.getByRole('link', { name: `Edit ${label}` }).click();
      const abilities = field(page, `cards.${id}.abilities`);
      await abilities.add('ability', 'When played');
      const gain = await abilities.at('0.effects').grow(0, 'Gain');
      await gain.slot('tracker').pick('Coins');
      await gain.slot('amount').type(amount);
      await expect(page.getByRole('group', { name: label, exact: true })).toContainText(`+${amount} Coins.`);
    }

    await goTo(page, 'Phases');
    await field(page, 'phases.0').open();
    await fromMenu(page, 'Draw a card.', 'Delete');
    const cleanUp = field(page, 'phases.0.on_exit');
    await cleanUp.at(0).open();
    await cleanUp.at(0).slot('cards.zones').pick('Hand');
    await (await cleanUp.grow(1, 'Draw cards')).slot('count').type(5);

    await goTo(page, 'Setup');
    await field(page, 'setup.0').open();
    await field(page, 'setup.0').slot('count').type(5);

    await goTo(page, 'Endings & scoring');
    await field(page, 'endings.0').open();
    await field(page, 'endings.0.label').type('A pile ran out');
    await field(page, 'endings.0.when').pick('Piles are empty');
    await field(page, 'endings.0.when').slot('zone').pick('Market');
    await addNamed(page, 'ending', 'Winter');
    const winter = field(page, 'endings.1.when');
    await winter.pick('Compare');
    await winter.slot('a').pick('A fact about the game');
    await winter.slot('a').slot('fact').box.getByRole('combobox').selectOption('turn');
    await winter.slot('op').pick('Is more than');
    await winter.slot('b').type(40);

    const score = field(page, 'scoring.score');
    await score.pick('Total over cards');
    for (const zone of ['Deck', 'Hand', 'In play', 'Discard pile'])
      await score.slot('cards.zones').pick(zone);
    await score.slot('value').pick('Card attribute');
    await score.slot('value').slot('attribute').pick('Fruit');
    await button(score.box, 'Preview').click();
    await page.getByLabel('Add a card').selectOption({ label: 'Tree' });
    await page.getByLabel('Copies of Tree').fill('4');
    await expect(score.box).toContainText('This hand gives 12');

    await page.reload();
    await expect(problems(page)).toContainText(/1 warning\s*(\d+) of \1 trial games reached an ending/);
    await expect(problems(page)).toContainText('No rule reads "Points"');
    const report = await verify(page);
    expect(report.status).toBe('complete');
    expect(JSON.stringify(report)).toContain('Compost');
  });

  test('a trick-taking game, in which suit must be followed @long', async ({ page }) => {
    await startSimple(page, 'Tricks');
    await field(page, 'players.max').type(2);
    await goTo(page, 'Zones');
    await field(page, 'zones.deck').open();
    await field(page, 'zones.deck.scope').pick('The table');
    const cards = ['Sun', 'Moon', 'Star'].flatMap((suit) =>
      [1, 2, 3, 4, 5].map((rank) => [`${suit} ${rank}`, 'Deck', suit, rank]),
    );
    await replaceCards(page, [['Name', 'Starts in', 'Suit', 'Rank'], ...cards]);
    await goTo(page, 'Setup');
    await field(page, 'setup.0').open();
    await field(page, 'setup.0').slot('count').type(7);

    async function inPlay(cards, whose) {
      await cards.at('zones').pick('In play');
      await cards.press('Whose');
      await cards.at('owner').pick(whose);
    }
    async function followsSuit(condition) {
      await condition.pick('Matches another card');
      await inPlay(condition.slot('cards'), 'Each opponent');
      await condition.press('By');
      await condition.slot('attribute').pick('Suit');
    }
    async function filterBy(holder, filter) {
      await holder.press('Only certain cards');
      await filter.press('And also');
      return filter.at('condition');
    }

    await goTo(page, 'Verbs');
    const play = field(page, 'action_definitions.play');
    await play.open();
    const legal = await filterBy(play, play.slot('filter'));
    await legal.pick('Any of');
    await legal.press('Add condition');
    await followsSuit(legal.slot('conditions.0'));
    await legal.press('Add condition');
    const cannot = legal.slot('conditions.1');
    await cannot.pick('Zone is empty');
    await cannot.slot('zones').pick('Hand');
    await followsSuit(await filterBy(cannot, cannot.slot('filter')));

    await goTo(page, 'Phases');
    await field(page, 'phases.0').open();
    await fromMenu(page, 'Draw a card.', 'Delete');
    await fromMenu(page, 'Move the cards in your play area to your Discard pile.', 'Delete');
    await addNamed(page, 'phase', 'Resolve');
    await field(page, 'phases.1.automatic').tick();
    const full = await field(page, 'phases.1.on_enter').grow(0, 'If');
    await full.slot('condition').pick('Has cards');
    await inPlay(full.slot('condition').slot('cards'), 'Each opponent');

    // The player who followed wins with a higher card of the suit led, and then leads.
    const beats = await full.slot('then').grow(0, 'If');
    await beats.slot('condition').pick('Has cards');
    const mine = beats.slot('condition').slot('cards');
    await mine.at('zones').pick('In play');
    const both = await filterBy(mine, mine.at('filter'));
    await both.pick('All of');
    await both.press('Add condition');
    await followsSuit(both.slot('conditions.0'));
    await both.press('Add condition');
    const higher = both.slot('conditions.1');
    await higher.pick('Exceeds its column');
    await higher.slot('attribute').pick('Rank');
    await higher.slot('zones').pick('In play');
    await higher.slot('owner').pick('Each opponent');
    await (await beats.slot('then').grow(0, 'Gain')).slot('tracker').pick('Points');
    await beats.slot('then').grow(1, 'Say who goes next');
    await beats.press('Otherwise');
    const loses = await beats.slot('else').grow(0, 'Gain');
    await loses.slot('tracker').pick('Points');
    await loses.press('Whose');
    await loses.slot('owner').pick('Each opponent');
    const clear = await full.slot('then').grow(1, 'Move cards');
    await inPlay(clear.slot('cards'), 'Each player');
    await clear.slot('to').pick('Discard pile');

    await goTo(page, 'Endings & scoring');
    await field(page, 'endings.0').open();
    const over = field(page, 'endings.0.when');
    await over.pick('Zone is empty');
    await over.slot('zones').pick('Hand');
    await over.press('Whose');
    await over.slot('owner').pick('Each player');

    await page.reload();
    await expect(problems(page)).toContainText(
      /No problems\s*(\d+) of \1 trial games reached an ending, in 14 turns/,
    );
    const report = await verify(page);
    for (const { actions } of report.examples) {
      const played = actions.map(({ card }) => ({
        suit: card.split('_')[0],
        rank: Number(card.split('_')[1]),
      }));
      // Replays the tricks by the rules as stated: nobody later shows a suit that they failed to follow.
      const lacks = [new Set(), new Set()];
      for (let index = 0, leader = 0; index < 14; index += 2) {
        const [led, reply] = played.slice(index, index + 2);
        expect(lacks[leader].has(led.suit) || lacks[1 - leader].has(reply.suit)).toBe(false);
        if (reply.suit !== led.suit) lacks[1 - leader].add(led.suit);
        else if (reply.rank > led.rank) leader = 1 - leader;
      }
    }
    expect(report.examples.length).toBeGreaterThan(0);
  });
});
