import { describe, expect, test } from 'vitest';
import { writeValue } from '../../src/assist/typed-values';
import { compileGame } from '../../src/game/compile';
import { draftOf } from '../support/games';
import { accept, byRules } from './helpers';

const STARFORGE = draftOf('starforge');

describe('card text', () => {
  const withText = (text, more = {}) => ({
    ...STARFORGE,
    cards: { ...STARFORGE.cards, mine: { label: 'Mine', zone: 'deck', text, ...more } },
  });

  test('is proposed with what it needs, beside what a sheet feeds, and the card is then unmarked', () => {
    const draft = withText('Look at the top 2 cards of your deck and put them back in any order.', {
      abilities: [{ id: 'from_sheet', effects: [] }],
    });
    const proposal = byRules(draft, { kind: 'cards' });
    expect(proposal.items.map(({ path }) => path)).toEqual(['zones.looked_at', 'cards.mine']);
    expect(writeValue(proposal.items[1].rows)).not.toMatch(/text_check|hash/i);
    const game = accept(draft, proposal);
    expect(game.cards.mine.abilities.map(({ id }) => id)).toEqual(['from_sheet', undefined]);
    expect(compileGame(game).faces.filter(({ untrue }) => untrue)).toEqual([]);
    expect(byRules(game, { kind: 'cards' }).items).toEqual([]);
  });

  test('is left alone unless all of it is read', () => {
    const { items, notes } = byRules(withText('+1 Credit. It was a dark and stormy night.'), {
      kind: 'cards',
    });
    expect(items).toEqual([]);
    expect(notes).toEqual([
      'Mine: “It was a dark and stormy night” was not understood, so the card is left alone.',
    ]);
  });
});

describe('a strategy', () => {
  function draft(name, description) {
    const proposal = byRules(draftOf(name), { kind: 'strategy' }, description);
    const [item] = proposal.items;
    expect(item?.warnings ?? []).toEqual([]);
    return { notes: proposal.notes, item, rules: item?.change.fields.rules.map(writeValue) };
  }

  test('follows the order, counts and conditions of its description', () => {
    const { rules, notes } = draft(
      'dominion',
      'Buy Province, then Duchy when 4 or fewer Provinces are left, then Gold. Buy one Smithy, otherwise Silver, and nothing else.',
    );
    expect(notes).toEqual([]);
    expect(rules).toEqual([
      '{verb: play_treasures}',
      '{verb: play_action}',
      '{verb: play_treasure}',
      '{verb: buy, card: province}',
      '{verb: buy, card: duchy, when: compare(a: count_cards(cards: {zones: [supply], filter: {designs: [province]}}), op: "<=", b: 4)}',
      '{verb: buy, card: gold}',
      '{verb: buy, card: smithy, max_owned: 1}',
      '{verb: buy, card: silver}',
      '{verb: end_phase}',
    ]);
  });

  test('a tag stands for its cards, dearest first, and an opening condition holds for the sentence', () => {
    const { item } = draft('starforge', 'Raiders: If my opponent’s Hull is below 20, buy Corsair ships.');
    const buys = item.change.fields.rules.filter(({ verb }) => verb === 'buy');
    const cards = buys.map(({ card }) => STARFORGE.cards[card]);
    expect(item.path).toBe('bots.strategies.raiders');
    expect(cards.every(({ tags, type }) => tags.includes('corsair') && type === 'ship')).toBe(true);
    expect(cards[0].attributes.cost).toBeGreaterThan(cards.at(-1).attributes.cost);
    expect(writeValue(buys.at(-1).when)).toBe(
      'compare(a: tracker_value(tracker: life, owner: opponents), op: "<", b: 20)',
    );
  });

  test('what cannot be said is listed, and never turned into its opposite', () => {
    const { rules, notes } = draft(
      'starters/deck-builder',
      'Buy Dragons. Never buy Healer or Trader. Buy Knight when the moon is full. Be clever.',
    );
    expect(rules).toEqual(['{verb: play}', '{verb: buy, card: dragon}']);
    expect(notes).toHaveLength(4);
  });

  test('never takes the place of a strategy or a bot', () => {
    expect(draft('dominion', 'Big money: buy Gold').item.change.id).toBe('big_money_2');
    expect(draft('dominion', 'Strong: buy Gold').item.change.id).toBe('strong_2');
  });
});
