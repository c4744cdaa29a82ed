import { describe, expect, test } from 'vitest';
import { checkContract } from '../../src/sim/contract/check';
import { definitionFrom, draftOf } from '../support/games';
import { CARDS } from './starforge-cards';
import { engine } from './starforge-engine';
import { compareDefinitions, compareWithHandWritten } from './starforge-proofs';

const SEEDS = 1000;

/** Every verb, and every ability of every card. */
const EVERYTHING = [
  ...['play', 'buy', 'attack_opponent', 'attack_card', 'activate', 'scrap', 'end_phase', 'choose'],
  ...Object.entries(CARDS).flatMap(([id, card]) =>
    ['play', 'operate', 'ally', 'scrap']
      .filter((part) => part === 'play' || card[part])
      .map((part) => `${part} ${id}`),
  ),
];
const missingFrom = (played) => EVERYTHING.filter((move) => !played.has(move));

function variant(change) {
  const draft = draftOf('starforge');
  change(draft);
  return definitionFrom(draft);
}

describe('the built-in verbs', () => {
  const explicit = definitionFrom('starforge');
  const implicit = variant((draft) => delete draft.action_definitions);

  test('pass both proofs in their first games', () => {
    expect(compareDefinitions(explicit, implicit, 40)).toContain('attack_card');
    expect(compareWithHandWritten(implicit, 40)).toContain('attack_card');
  });

  test('play Starforge as its explicit verbs do, move for move', { tags: ['long'] }, () => {
    expect(missingFrom(compareDefinitions(explicit, implicit, SEEDS))).toEqual([]);
  });

  test('play Starforge as a hand-written engine does, move for move', { tags: ['long'] }, () => {
    expect(missingFrom(compareWithHandWritten(implicit, SEEDS))).toEqual([]);
  });

  test.each([
    ['attacks ignore guards', (verbs) => (verbs.attack_opponent.authored.params.aimed = 'raid')],
    ['purchases go on the deck', (verbs) => (verbs.buy.authored.params.to = 'deck')],
    ['destroyed bases are scrapped', (verbs) => (verbs.attack_card.authored.params.to = 'scrap_heap')],
  ])('both proofs fail if %s', (_, change) => {
    const changed = variant((draft) => change(draft.action_definitions));
    expect(() => compareDefinitions(explicit, changed, 20)).toThrow(/^Seed/);
    expect(() => compareWithHandWritten(changed, 20)).toThrow(/^Seed/);
  });
});

test('the hand-written engine keeps the contract', () => {
  expect(checkContract(engine, undefined, 1).filter(({ ok }) => !ok)).toEqual([]);
});
