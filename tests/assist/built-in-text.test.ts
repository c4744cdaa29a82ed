import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeNotation } from '../../src/assist/notation';
import { compileGame } from '../../src/game/compile';
import { draftOf } from '../support/games';
import { accept, byRules, itemAt } from './helpers';

const STARFORGE = draftOf('starforge');

function read(text, card = {}, base = STARFORGE) {
  const [model] = Object.values(base.cards);
  const cards = {
    fort: { attributes: { defense: 3 } },
    skiff: model,
    dart: model,
    courier: model,
    picket: model,
    mine: { label: 'Mine', zone: 'deck', text, ...card },
  };
  const draft = { ...base, cards, bots: {} };
  const proposal = byRules(draft, { kind: 'cards' });
  const game = accept(draft, proposal);
  const { mine } = game.cards;
  const { definition } = compileGame(game);
  expect(definition).not.toBeNull();
  return { proposal, game, abilities: mine.abilities };
}

describe('card text', () => {
  test.each([
    [
      'You may discard a card. If you do, +2 Combat.',
      'discard(count=1, from=[hand], to=discard, optional=true, then=[gain(tracker=combat, amount=2)])',
    ],
    [
      'Your bases get +1 Defense this turn.',
      'aura(attribute=defense, amount=1, owner=player, zones=[play], filter={tags=[base]}, until=turn)',
    ],
    ['Draw 2 cards.', 'draw(count=2, from=deck, to=hand)'],
    ['+1 Card, +2 Credits', 'draw(count=1, from=deck, to=hand), gain(tracker=coins, amount=2)'],
    ['+$3 +1 Combat', 'gain(tracker=coins, amount=3), gain(tracker=combat, amount=1)'],
    ['Gain three hull and lose 1 credit!', 'gain(tracker=life, amount=3), lose(tracker=coins, amount=1)'],
    ['Deal 2 damage to each opponent.', 'lose(tracker=life, amount=2, owner=opponents)'],
    [
      'Draw a card, then discard a card.',
      'draw(count=1, from=deck, to=hand), discard(count=1, from=[hand], to=discard)',
    ],
    [
      'Target opponent discards down to 3 cards.',
      'force_discard(players=opponents, down_to=3, from=hand, to=discard)',
    ],
    [
      'Scrap up to two cards in your hand or discard pile.',
      'trash(count=2, optional=true, from=[hand, discard], to=scrap_heap, word=scrap)',
    ],
    ['You may destroy target base.', 'may(effects=[destroy(filter={tags=[base]}, from=[play], to=discard)])'],
    [
      'Gain a ship costing up to 4.',
      'gain_card(filter={tags=[ship]}, max_cost=4, cost=cost, from=[market], to=discard)',
    ],
    [
      '+1 Combat for each Corsair card in play.',
      'gain(tracker=combat, amount=count_cards(cards={zones=[play], filter={tags=[corsair]}}))',
    ],
    [
      'Put a card from your discard pile on top of your deck.',
      'choose_and_move(count=1, from=[discard], to=deck)',
    ],
    [
      'Choose one: +2 Credits or +3 Hull.',
      'choose_one(options=[{effects=[gain(tracker=coins, amount=2)]}, {effects=[gain(tracker=life, amount=3)]}])',
    ],
  ])('%s', (text, effects) => {
    const { abilities, game } = read(text);
    expect(makeNotation(abilities[0].effects)).toBe(`[${effects}]`);
    expect(game.approximations).toBeUndefined();
  });

  test('openings make abilities of their own', () => {
    const { abilities } = read(
      '+1 Credit.\nAlly: Draw a card. Scrap: +2 Combat\nAt the start of your turn, heal 1.\nPay 2 Credits: draw a card',
    );
    expect(abilities.map(({ kind, id }) => id ?? kind)).toEqual([
      'played',
      'ally',
      'scrap',
      'triggered',
      'pay',
    ]);
    expect(abilities[4].costs).toEqual([{ tracker: 'coins', amount: 2 }]);
  });

  test.each([
    'If you are losing, draw a card. Gain 5 Combat.',
    'Draw a card and sing a song.',
    'At dusk: +2 Combat',
    'Draw a card; if you do, dance.',
    'Draw a card unless it rains.',
  ])('no part of “%s” is taken without the rest', (sentence) => {
    const { abilities, game } = read(`+1 Credit.\n${sentence}`);
    expect(makeNotation(abilities)).toBe('[{kind=played, effects=[gain(tracker=coins, amount=1)]}]');
    expect(game.approximations[0]).toEqual({
      path: 'cards.mine',
      message: expect.stringContaining(sentence.split(/[;.]/)[0]),
    });
  });

  test('keywords and standing bonuses are known for what they are', () => {
    const { game, abilities } = read(
      'Guard, Salvage 2 (Scrap it for Credits.)\nYour other bases have +1 Defense. Draw a card.',
      { attributes: { defense: 1 } },
    );
    expect(game.cards.mine.keywords).toEqual({ guard: {}, salvage: { credits: 2 } });
    expect(abilities.map(({ kind, effects }) => [kind, effects[0].authored.preset])).toEqual([
      ['played', 'draw'],
      ['passive', 'aura'],
    ]);
  });

  test('an unknown resource is proposed, but only for a sentence that is read', () => {
    const { proposal } = read('+2 Morale. +1 Luck and win the game.');
    expect(proposal.items.map(({ path }) => path)).toEqual(['trackers.morale', 'cards.mine']);
  });

  test('a card with nothing readable is listed and left alone', () => {
    const { proposal } = read('It was a dark and stormy night.');
    expect(proposal.items).toEqual([]);
    expect(proposal.notes).toEqual(['Mine: nothing in “It was a dark and stormy night” was understood.']);
  });

  test('what a sheet feeds stays, and reading again replaces the approximations', () => {
    const { game, abilities } = read('Draw a card. Dance.', {
      abilities: [{ id: 'from_sheet', effects: [] }],
    });
    expect(abilities.map(({ id }) => id)).toEqual(['from_sheet', undefined]);
    game.cards.mine.text = 'Draw two cards.';
    expect(byRules(game, { kind: 'cards' }).items).toEqual([]);
    const again = byRules(game, { kind: 'cards', redo: true });
    expect(itemAt(again, 'cards.mine').rows.at(-1)).toMatchObject({ value: 'removed' });
    expect(accept(game, again).approximations).toEqual([]);
  });

  test('any run of card words gives a game that compiles', () => {
    const words =
      'draw|a card|2|+1|Credits|and|or|then|,|.|you may|Scrap:|discard|from your hand|each opponent|loses|Hull|constructor|\n|deal|damage'.split(
        '|',
      );
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...words), { maxLength: 8 }),
        (parts) => void read(`+1 Credit. ${parts.join(' ')}`),
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('a strategy', () => {
  function draft(name, description) {
    const proposal = byRules(draftOf(name), { kind: 'strategy' }, description);
    const [item] = proposal.items;
    expect(item?.warnings ?? []).toEqual([]);
    return { notes: proposal.notes, item, rules: item?.change.fields.rules.map(makeNotation) };
  }

  test('follows the order, counts and conditions of its description', () => {
    const { rules, notes } = draft(
      'dominion',
      'Buy Province, then Duchy when 4 or fewer Provinces are left, then Gold. Buy one Smithy, otherwise Silver, and nothing else.',
    );
    expect(notes).toEqual([]);
    expect(rules).toEqual([
      '{verb=play_treasures}',
      '{verb=play_action}',
      '{verb=play_treasure}',
      '{verb=buy, card=province}',
      '{verb=buy, card=duchy, when=compare(a=count_cards(cards={zones=[supply], filter={designs=[province]}}), op="<=", b=4)}',
      '{verb=buy, card=gold}',
      '{verb=buy, card=smithy, max_owned=1}',
      '{verb=buy, card=silver}',
      '{verb=end_phase}',
    ]);
  });

  test('a tag stands for its cards, dearest first, and an opening condition holds for the sentence', () => {
    const { item } = draft('starforge', 'Raiders: If my opponent’s Hull is below 20, buy Corsair ships.');
    const buys = item.change.fields.rules.filter(({ verb }) => verb === 'buy');
    const cards = buys.map(({ card }) => STARFORGE.cards[card]);
    expect(item.path).toBe('bots.strategies.raiders');
    expect(cards.every(({ tags, type }) => tags.includes('corsair') && type === 'ship')).toBe(true);
    expect(cards[0].attributes.cost).toBeGreaterThan(cards.at(-1).attributes.cost);
    expect(makeNotation(buys.at(-1).when)).toBe(
      'compare(a=tracker_value(tracker=life, owner=opponents), op="<", b=20)',
    );
  });

  test('what cannot be said is listed, and never turned into its opposite', () => {
    const { rules, notes } = draft(
      'starters/deck-builder',
      'Buy Dragons. Never buy Healer or Trader. Buy Knight when the moon is full. Be clever.',
    );
    expect(rules).toEqual(['{verb=play}', '{verb=buy, card=dragon}']);
    expect(notes).toHaveLength(4);
  });

  test('never takes the place of a strategy or a bot', () => {
    expect(draft('dominion', 'Big money: buy Gold').item.change.id).toBe('big_money_2');
    expect(draft('dominion', 'Strong: buy Gold').item.change.id).toBe('strong_2');
  });
});
