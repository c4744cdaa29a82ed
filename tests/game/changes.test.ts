import { describe, expect, it } from 'vitest';
import { exportGame } from '../../src/game/canonical';
import { describeChanges } from '../../src/game/changes';
import { comparable } from '../../src/game/changes/leaves';
import { listNumbers, numberFieldAt, withoutVerb, withValue } from '../../src/game/changes/numbers';
import { openVersion } from '../../src/game/changes/version';
import { compileGame } from '../../src/game/compile';
import {
  amendExperiment,
  beginExperiment,
  isTampered,
  changedSince,
  changeWithin,
  revertExperiment,
  versionsOf,
} from '../../src/game/experiment-log';
import { hashParts } from '../../src/game/hash';
import { readRecords } from '../../src/game/records';
import { edited, HAUL, relabelled } from '../lab/haul';
import { draftOf } from '../support/games';

const changesOf = (before, after) =>
  describeChanges(openVersion(before, 'Before'), openVersion(after, 'After'));
const told = (edits) => changesOf(HAUL, edited(edits)).map(({ path, summary }) => `${path} | ${summary}`);

describe('changes in plain English', () => {
  it.each([
    [{ 'cards.net.attributes.cost': 2 }, 'cards.net.attributes.cost | Net costs 2 instead of 3.'],
    [{ 'cards.cod.copies': 6 }, 'cards.cod.copies | Cod: the number of copies is 6 instead of 4.'],
    [{ 'cards.cod': undefined }, 'cards.cod | The card Cod is removed.'],
    [{ 'trackers.coins.start': 5 }, 'trackers.coins.start | Coins: the starting value is 5 instead of 3.'],
    [
      { 'action_definitions.buy.enabled': false },
      'action_definitions.buy.enabled | The verb Buy is switched off.',
    ],
    [
      { 'zones.hand.row': { spaces: 9 } },
      'zones.hand.row | Hand: “Row or grid” is spaces 9 instead of not set.',
    ],
    [
      { 'trackers.coins.resource': { kind: 'wild' } },
      'trackers.coins.resource | Coins: “Resource” is kind wild instead of not set.',
    ],
    [{ 'limits.turns': 50 }, 'limits.turns | Limits: the most turns is 50 instead of 300.'],
    [
      { 'cards.net.abilities.0.effects.0.authored.params.amount': 4 },
      'cards.net.abilities.0.effects | Net, when played: was “+2 Bonus.”, now “+4 Bonus.”',
    ],
  ])('words %j', (edits, sentence) => expect(told(edits)).toEqual([sentence]));

  it('takes wording, key order and an export for no change', () => {
    const game = draftOf('starforge');
    expect(changesOf(game, relabelled(game))).toEqual([]);
    expect(changesOf(game, JSON.parse(exportGame(game)))).toEqual([]);
  });

  it('switches off a verb that the file only implies', () => {
    const { action_definitions: _, ...implied } = draftOf('starforge');
    expect(changesOf(implied, withoutVerb(implied, 'buy'))).toMatchObject([
      { path: 'action_definitions.buy.enabled' },
    ]);
  });

  it.each(['love-letter', 'co-op'])(
    'tells a change to a number of %s exactly when its rules or bots differ',
    (id) => {
      const game = draftOf(id);
      const [version, hashes] = [openVersion(game, id), hashParts(game)];
      const numbers = listNumbers(game);
      for (const { path, value } of numbers.filter((_, at) => at % Math.ceil(numbers.length / 8) === 0)) {
        const after = withValue(game, path, value + 1);
        if (!compileGame(after).definition) continue;
        const changes = describeChanges(version, openVersion(after, path));
        expect(changes.length > 0, path).toBe(hashParts(after).rules !== hashes.rules);
        for (const { summary } of changes) expect(summary).not.toMatch(/undefined|\[object|\{/);
      }
    },
  );

  it('names the numbers near a path that holds none', () => {
    expect(() => numberFieldAt(HAUL, 'cards.net.cost')).toThrow(
      /holds nothing.*cards\.net\.attributes\.cost/,
    );
  });
});

describe('the log of experiments', () => {
  const proposal = {
    hypothesis: 'It helps',
    thresholds: [{ metric: 'turns', of: 'after', max: 9 }],
    settings: { method: 'diff' },
  };
  const begin = (game, edits, given = proposal) =>
    beginExperiment(game, { before: game, after: edited(edits, game) }, given).draft;
  const log = (draft) => readRecords(draft, 'experiments');

  it('refuses rules and bots together, no change, no hypothesis and no threshold', () => {
    const rule = { 'trackers.coins.start': 9 };
    expect(() => begin(HAUL, { ...rule, 'bots.gain_first': false })).toThrow(
      /both the rules \(trackers.coins.start\) and the bots \(bots.gain_first\)/,
    );
    expect(() => begin(HAUL, { ...rule, 'action_definitions.buy.category': 'gain' })).toThrow(
      /both the rules/,
    );
    expect(() => begin(HAUL, { 'cards.cod.label': 'Haddock' })).toThrow(/nothing to test/);
    expect(() => begin(HAUL, rule, { ...proposal, hypothesis: ' ' })).toThrow(/hypothesis/);
    expect(() => begin(HAUL, rule, { ...proposal, thresholds: [] })).toThrow(/threshold/);
    expect(log(begin(HAUL, { 'bots.gain_first': false }))[0].part).toBe('bots');
  });

  it('survives an export, and shows a threshold that was edited afterwards', () => {
    const exported = JSON.parse(
      exportGame(begin(HAUL, { 'cards.net.abilities': undefined, 'cards.cod': undefined })),
    );
    expect(compileGame(exported).problems).toEqual(
      compileGame({ ...exported, experiments: undefined }).problems,
    );
    expect(isTampered(log(exported)[0])).toBe(false);
    expect(hashParts(revertExperiment(exported, 1)).rules).toBe(hashParts(HAUL).rules);
    expect(isTampered(log(JSON.parse(exportGame(revertExperiment(exported, 1))))[0])).toBe(false);
    expect(isTampered(log(withValue(exported, 'experiments.0.thresholds.0.max', 99))[0])).toBe(true);
  });

  it('rebuilds the versions of any entry, through later ones that were adopted or reverted', () => {
    const first = amendExperiment(begin(HAUL, { 'trackers.coins.start': 4 }), 1, { decision: 'adopted' });
    const second = revertExperiment(begin(first, { 'cards.cod.copies': 1 }), 2);
    const third = begin(second, { 'trackers.coins.start': 6 });
    expect(versionsOf(third, 1).before).toEqual(comparable(HAUL));
    expect(versionsOf(third, 2).after).toEqual(
      comparable(edited({ 'trackers.coins.start': 4, 'cards.cod.copies': 1 })),
    );
    expect(new Set(log(third).map(({ settings }) => settings.seed)).size).toBe(3);
    expect(() => revertExperiment(third, 1)).toThrow(/Revert the later change first/);
    expect(() => versionsOf(edited({ 'trackers.coins.start': 20 }, third), 3)).toThrow(
      /edited outside the log/,
    );
  });

  it('reverts only its own fields, and leaves those changed since to the designer', () => {
    const [net, boat] = ['cards.net.attributes.cost', 'cards.boat.attributes.cost'];
    const begun = begin(HAUL, { [net]: 5, [boat]: 7, 'cards.cod.copies': 1 });
    const later = { 'cards.cod': undefined, 'cards.eel.copies': 9, brief: 'Later' };
    const game = edited({ ...later, [boat]: 8 }, begun);
    expect(changedSince(game, 1).map(({ path, isGone }) => [path, isGone])).toEqual([
      ['cards.cod.copies', true],
      [boat, false],
    ]);
    expect(comparable(revertExperiment(game, 1, 'keep'))).toEqual(
      comparable(edited({ ...later, [boat]: 8 })),
    );
    expect(comparable(revertExperiment(game, 1, 'overwrite'))).toEqual(comparable(edited(later)));
  });

  it('finds its field again in a list that has been edited since', () => {
    const gain = (tracker, amount) => ({ authored: { preset: 'gain', params: { tracker, amount } } });
    const begun = JSON.parse(exportGame(begin(HAUL, { 'setup.0.authored.params.amount': 2 })));
    const game = { ...begun, setup: [gain('coins', 2), ...begun.setup] };
    expect(revertExperiment(game, 1).setup).toEqual([gain('coins', 2), gain('bonus', 0)]);
    expect(changedSince({ ...begun, setup: [gain('coins', 2)] }, 1)).toHaveLength(1);
  });

  it('leaves a strategy that was added to a section which the experiment began', () => {
    const strategy = { 'bots.strategies.mine': { label: 'Mine', rules: [] } };
    const game = edited(strategy, begin(HAUL, { 'bots.gain_first': false }));
    expect(comparable(revertExperiment(game, 1))).toEqual(comparable(edited(strategy)));
  });

  it('makes a change from an earlier comparison on the game as it stands', () => {
    const pair = { before: HAUL, after: edited({ 'cards.cod.copies': 1 }) };
    const game = edited({ brief: 'Later' });
    expect(changeWithin(game, pair)).toEqual({
      before: game,
      after: edited({ 'cards.cod.copies': 1 }, game),
    });
    expect(changeWithin(edited({ 'cards.cod.copies': 2 }), pair)).toBeUndefined();
  });

  it('names the place of a malformed record, and leaves the game playable', () => {
    const game = { ...HAUL, goals: [{ metric: 'fun', min: 1 }] };
    expect(() => readRecords(game, 'goals')).toThrow(/^goals\.0\.metric: Expected one of/);
    expect(compileGame(game).definition).not.toBeNull();
  });
});
