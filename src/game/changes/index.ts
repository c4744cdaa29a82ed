import type { Field } from '../../fx/fields';
import type { GameOption, Tracker, Zone } from '../definition';
import { SECTIONS } from '../format/sections';
import { compareCards, compareDecks } from './cards';
import {
  changeAt,
  compareEntries,
  compareFields,
  differs,
  forBots,
  instead,
  reworded,
  ruleChange,
  type Change,
  type Pair,
} from './compare';
import { compareEndings, comparePhases, compareScript, compareTriggers, compareVerbs } from './flow';
import { listLeaves, valueAt, type Version } from './version';
import { WITNESS } from './witness';

export type { Change } from './compare';

const ALWAYS = [WITNESS.always];

function compareSection<Item extends Zone | Tracker | GameOption>(
  pair: Pair,
  section: 'zones' | 'trackers' | 'options',
  witnesses: (item: Item, field?: keyof Item) => string[],
  names: Record<string, string>,
): Change[] {
  // A field that has no name here goes by its label in the form, so that none is overlooked.
  const fields = { ...names };
  for (const [key, { label, presentation }] of Object.entries<Field>(SECTIONS[section].fields))
    if (!presentation) fields[key] ??= `“${label}”`;
  return compareEntries(pair, {
    section,
    noun: section.slice(0, -1),
    entries: (definition) => definition[section] as Item[],
    witnesses,
    changed: (both, place) =>
      compareFields(pair, { ...place, subject: both[1].label }, both, fields as never),
  });
}

function compareTable(pair: Pair): Change[] {
  const [old, game] = [pair.before.definition, pair.after.definition];
  const trackerWitnesses = ({ id }: Tracker, field?: keyof Tracker): string[] => {
    if (field === 'start' || field === 'scope' || field === 'visibility') return ALWAYS;
    return field === 'min' || field === 'max' ? [] : [WITNESS.tracker(id)];
  };
  return [
    ...compareFields(
      pair,
      { path: 'players', subject: 'Players', witnesses: () => [] },
      [old.players, game.players],
      {
        min: 'the fewest',
        max: 'the most',
        default: 'the usual number',
        sides: 'the kind of sides',
        teams: 'the number of teams',
        decks: 'the list of decks',
      },
    ),
    ...compareSection(pair, 'trackers', trackerWitnesses, {
      start: 'the starting value',
      min: 'the minimum',
      max: 'the maximum',
      reset: 'the reset',
      scope: 'the scope',
      visibility: 'who sees it',
    }),
    ...compareSection<Zone>(pair, 'zones', () => [], {
      scope: 'the scope',
      visibility: 'who sees it',
      in_play: 'in play',
      out_of_game: 'out of the game',
      piles: 'in piles',
      shuffled: 'shuffled',
      refill: 'the refill',
      recycle: 'the reshuffle',
    }),
    ...compareSection<GameOption>(pair, 'options', () => [], {
      type: 'the kind of option',
      default: 'the default',
      min: 'the minimum',
      max: 'the maximum',
      choices: 'the list of choices',
      tag: 'the tag',
      count: 'the number of cards',
    }),
    ...compareFields(
      pair,
      { path: 'limits', subject: 'Limits', witnesses: () => [WITNESS.limit] },
      [old.limits, game.limits],
      {
        turns: 'the most turns',
        actions_per_turn: 'the most actions in a turn',
        steps_per_action: 'the most steps in an action',
        created_cards: 'the most cards created',
      },
    ),
  ];
}

function compareScoring(pair: Pair): Change[] {
  const [was, now] = [pair.before.definition.scoring, pair.after.definition.scoring];
  const place = { path: 'scoring', subject: 'Scoring', witnesses: () => [] };
  return [
    ...(differs(was.score, now.score)
      ? [ruleChange('scoring.score', reworded(pair, 'Scoring', 'scoring.score'), ALWAYS)]
      : []),
    ...compareFields(pair, place, [was, now], { tie_breaks: 'the list of tie-breaks' }),
  ];
}

const compareCombinations = (pair: Pair): Change[] =>
  compareEntries(pair, {
    section: 'combinations',
    noun: 'combination',
    entries: ({ combinations }) => combinations,
    order: 'Combinations now rank, from the lowest',
    changed: ([, { label }], place, from) => [
      changeAt(place, `${label}: ${listLeaves(pair.before, pair.after, from, place.path)}.`),
    ],
  });

const BOT_FORMULAS = new Map([
  ['score_state', 'score for a position'],
  ['progress', 'measure of progress'],
]);

/** A score that is derived from the rules changes with them, and is no change to the bots. */
function compareBots(pair: Pair): Change[] {
  const { before, after } = pair;
  const given = (version: Version, key: string): unknown =>
    BOT_FORMULAS.has(key) && valueAt(version, `bots.${key}`) === undefined
      ? undefined
      : (version.definition.bots as unknown as Record<string, unknown>)[key];
  const keys = Object.keys({ ...before.definition.bots, ...after.definition.bots });
  const settings = keys.flatMap((key) => {
    const [was, now] = [given(before, key), given(after, key)];
    if (key === 'strategies' || !differs(was, now)) return [];
    const path = `bots.${key}`;
    const isDerived = !BOT_FORMULAS.has(key) && !differs(valueAt(before, path), valueAt(after, path));
    const name = BOT_FORMULAS.get(key) ?? `setting “${key.replaceAll('_', ' ')}”`;
    return isDerived ? [] : ruleChange(path, `The bots’ ${name} is ${instead(pair, path, was, now)}.`, []);
  });
  const strategies = compareEntries(pair, {
    section: 'bots.strategies',
    noun: 'strategy',
    entries: ({ bots }) => bots.strategies,
    changed: (_, place) => [changeAt(place, `${place.subject}: ${listLeaves(before, after, place.path)}.`)],
  });
  return [...settings, ...strategies].map(forBots);
}

/** What differs in rules and bots, in plain English. Labels, notes, colours and spelling are no change. */
export function describeChanges(before: Version, after: Version): Change[] {
  const pair = { before, after };
  const [old, game] = [before.definition, after.definition];
  return [
    ...compareTable(pair),
    ...compareScript(pair, 'Setup', 'setup', old.setup, game.setup),
    ...compareScript(pair, 'Each round’s setup', 'round_setup', old.round_setup, game.round_setup),
    ...comparePhases(pair),
    ...compareVerbs(pair),
    ...compareCards(pair),
    ...compareDecks(pair),
    ...compareCombinations(pair),
    ...compareTriggers(pair),
    ...compareEndings(pair),
    ...compareScoring(pair),
    ...compareBots(pair),
  ];
}
