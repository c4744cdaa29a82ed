import { describe, expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { draftOf } from '../support/games';
import { scenario } from '../support/scenario';

/** Seat 0 is to play, with energy to spare. Cards come from the two seats' decks. */
const field = (decks, arrangement, game = 'duel') =>
  scenario(game, { decks: decks.split(' ') }).set(
    { hand: [], 'hand:1': [], energy: 20, 'life:1': 20, ...arrangement },
    'discard',
  );

const counter = (game, zone, design, tracker = 'damage') => game.card(zone, design).trackers?.[tracker] ?? 0;
const power = (game, design, zone = 'play') =>
  game.card(zone, design).attributes?.power ??
  game.definition.cards.find(({ id }) => id === design).attributes.power;
const nextOwnTurn = (game) => game.play('end_turn').play('end_turn');

describe('the rules', () => {
  test('each seat gets the 24 cards of its own deck, and the second a Wisp', () => {
    const game = scenario('duel', { decks: ['mire', 'cinder'] });
    const clanOf = (card) =>
      ['mire', 'cinder'].find((clan) => draftOf('duel').cards[card].tags?.includes(clan));
    const clans = (seat) => [...game.cards(`deck:${seat}`), ...game.cards(`hand:${seat}`)].map(clanOf);
    expect(clans(0)).toEqual(Array(24).fill('mire'));
    expect(clans(1).sort()).toEqual([...Array(24).fill('cinder'), undefined]);
    expect(game.cards('hand:1')).toContain('wisp');
  });

  test('energy grows each turn, up to 8', () => {
    const game = scenario('duel');
    const energy = Array.from({ length: 9 }, () => nextOwnTurn(game).value('energy'));
    expect(energy).toEqual([2, 3, 4, 5, 6, 7, 8, 8, 8]);
  });

  test('a creature waits a turn unless it is Swift, and then attacks once a turn', () => {
    const game = field('cinder mire', { hand: ['ash_hound', 'flare_rider'] });
    game.play('summon', 'ash_hound').play('summon', 'flare_rider');
    expect(game.offered('strike')).toEqual(['flare_rider']);
    expect(game.play('strike').offered('strike')).toEqual([]);
    expect(game.value('life:1')).toBe(20 - power(game, 'flare_rider'));
    expect(nextOwnTurn(game).offered('strike')).toHaveLength(2);
  });

  test('fighters wound each other, damage stays, and a creature dies when its health is used up', () => {
    const game = field('cinder mire', { play: ['ash_hound', 'ash_hound'], 'play:1': ['mud_golem'] });
    game.play('fight', 'ash_hound');
    expect([game.cards('play'), counter(game, 'play:1', 'mud_golem')]).toEqual([['ash_hound'], 3]);
    nextOwnTurn(game).play('fight', 'ash_hound');
    expect([game.cards('play:1'), game.cards('discard:1')]).toEqual([[], ['mud_golem']]);
  });

  test('a sixth creature has no room', () => {
    const play = ['ash_hound', 'ash_hound', 'ash_hound', 'spark_imp', 'spark_imp'];
    expect(field('cinder mire', { play, hand: ['spark_imp'] }).offered('summon')).toEqual([]);
  });

  test('an empty deck costs life, which can end the game', () => {
    const { result } = field('cinder mire', { 'deck:1': [], 'life:1': 3 }).play('end_turn');
    expect(result).toMatchObject({ winners: [0], reason: 'life' });
  });
});

describe('keywords', () => {
  test('a Guard stops attacks on all else, but not spells', () => {
    const theirs = ['mud_golem', 'marsh_witch'];
    const game = field('cinder mire', { play: ['slag_brute'], hand: ['scorch'], 'play:1': theirs });
    expect(game.offered('strike')).toEqual([]);
    game.play('cast', 'scorch').pick('marsh_witch').play('fight');
    expect(game.cards('play:1')).toEqual([]);
  });

  test('Poison wounds at the start of each of its victim’s turns', () => {
    const game = field('mire cinder', { hand: ['nightshade'], 'play:1': ['slag_brute'] }).play('cast');
    expect(counter(game, 'play:1', 'slag_brute')).toBe(0);
    expect(counter(game.play('end_turn'), 'play:1', 'slag_brute')).toBe(2);
    expect(counter(nextOwnTurn(game), 'play:1', 'slag_brute')).toBe(4);
    expect(nextOwnTurn(game).cards('play:1')).toEqual([]);
  });

  test('Regrow heals at the end of the turn, and never below nothing', () => {
    const game = field('bramble mire', { play: ['elder_stag'], 'play:1': ['blight_toad'] }).play('fight');
    expect(counter(game.play('end_turn'), 'play', 'elder_stag')).toBe(1);
    expect(counter(nextOwnTurn(game), 'play', 'elder_stag')).toBe(0);
  });

  test('Burst and Drain answer a death', () => {
    const game = field('mire cinder', { play: ['bog_leech'], hand: ['drown'], 'play:1': ['slag_brute'] });
    expect(game.play('cast').state.trackers.life).toEqual([20 - 2 + 1, 20]);
  });

  test('changing Poison once changes the play and text of every card that has it, and no other', () => {
    const [before, after] = [draftOf('duel'), draftOf('duel')];
    const [ability] = after.keywords.poison.abilities;
    const amount = { authored: { preset: 'keyword_parameter', params: { name: 'n' } } };
    ability.effects.push({
      authored: { preset: 'lose', params: { tracker: 'life', owner: 'opponents', amount } },
    });
    delete ability.text;

    const poisonous = Object.entries(before.cards).filter(([, { keywords }]) => keywords?.poison);
    expect(poisonous.length).toBeGreaterThan(2);
    for (const [id, { type, keywords }] of poisonous) {
      const verb = type === 'spell' ? 'cast' : 'summon';
      const life = (draft) =>
        field('mire cinder', { hand: [id] }, draft)
          .play(verb)
          .value('life:1');
      expect([life(before), life(after)]).toEqual([20, 20 - keywords.poison.n]);
    }
    const [old, changed] = [before, after].map((draft) => compileGame(draft).faces);
    const reworded = changed.filter(({ text }, index) => String(text) !== String(old[index].text));
    expect(reworded.map(({ id }) => id)).toEqual(poisonous.map(([id]) => id));
  });
});

describe('cards', () => {
  test('gear needs a bearer, strengthens it alone, and is discarded with it', () => {
    expect(field('cinder mire', { hand: ['ember_blade'] }).offered('equip')).toEqual([]);
    const play = ['ash_hound', 'flare_rider'];
    const game = field('cinder mire', { hand: ['ember_blade'], play, 'play:1': ['night_heron'] });
    const [hound, rider] = play.map((card) => power(game, card));
    game.play('equip').pick('ash_hound');
    expect(play.map((card) => power(game, card))).toEqual([hound + 3, rider]);
    expect(game.play('fight', 'ash_hound').cards('play')).toEqual(['flare_rider']);
  });

  test('Battle Fury lasts for the turn, and Sap Surge until the next', () => {
    const fury = field('cinder mire', { hand: ['battle_fury'], play: ['ash_hound'] }).play('cast');
    expect([power(fury, 'ash_hound'), power(fury.play('end_turn'), 'ash_hound')]).toEqual([4, 3]);
    const surge = field('bramble mire', { hand: ['sap_surge'], play: ['moss_boar'] }).play('cast');
    expect([1, 2].map(() => power(surge.play('end_turn'), 'moss_boar'))).toEqual([6, 3]);
  });

  test('the War Drummer strengthens its other creatures only', () => {
    const game = field('cinder mire', { play: ['war_drummer', 'ash_hound'], 'play:1': ['mud_golem'] });
    expect([power(game, 'war_drummer'), power(game, 'ash_hound')]).toEqual([3, 4]);
    expect(power(game, 'mud_golem', 'play:1')).toBe(2);
  });

  test('Pounce wounds with no blow in return', () => {
    const game = field('bramble mire', { hand: ['pounce'], play: ['moss_boar'], 'play:1': ['fen_hydra'] });
    game.play('cast');
    expect([counter(game, 'play', 'moss_boar'), counter(game, 'play:1', 'fen_hydra')]).toEqual([0, 3]);
  });

  test('Wildfire and Miasma reach every enemy creature', () => {
    const fire = field('cinder mire', { hand: ['wildfire'], 'play:1': ['reed_adder', 'reed_adder'] });
    expect([fire.play('cast').cards('play:1'), fire.value('life:1')]).toEqual([[], 17]);
    const theirs = ['moss_boar', 'elder_stag'];
    const fog = field('mire bramble', { hand: ['miasma'], 'play:1': theirs }).play('cast');
    expect(theirs.map((card) => counter(fog, 'play:1', card, 'venom'))).toEqual([1, 1]);
  });

  test('a Root Tender adds to every later turn’s energy', () => {
    const game = field('bramble mire', { hand: ['root_tender'] }).play('summon');
    expect(nextOwnTurn(game).value('energy')).toBe(3);
  });
});
