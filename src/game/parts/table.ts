import { show } from '../../fx/json';
import { cardNames, checkIds, eachEntry, named, placeAt, type Build } from '../build';
import type { Design, GameOption, Players, Tracker, Zone } from '../definition';
import { TRACKER_FIELDS, ZONE_FIELDS } from '../format/entries';
import { GAME_FIELDS, type OptionSource, type GameSource } from '../format/sections';
import { inFormula } from '../format/visit';
import { playerRange } from '../summary';
import { compileFields } from './fields';

export function compilePlayers(build: Build, { players, decks: deckList }: GameSource): Players {
  const { min, max } = playerRange(players);
  const { default: usual = min, sides, teams, decks } = players;
  if (min > max) build.error('players.max', `The most players, ${max}, is below the fewest, ${min}.`);
  else if (usual < min || usual > max)
    build.error('players.default', `The usual number of players must be from ${min} to ${max}.`);
  if (sides === 'teams' && teams > min)
    build.error('players.teams', `${teams} teams need at least ${teams} players.`);
  const { values } = compileFields(GAME_FIELDS.players.fields, players, placeAt(build, 'players'));
  return {
    ...values,
    min,
    max,
    default: usual,
    decks: decks.length > 0 ? decks : Object.keys(deckList).sort(),
  };
}

function cardsOption(build: Build, option: OptionSource, id: string, designs: Design[]): GameOption {
  const path = `options.${id}`;
  const { tag = '', default: given = 'random' } = option;
  const offered = new Set(designs.filter(({ tags }) => tags.includes(tag)).map((design) => design.id));
  const listed = Array.isArray(given)
    ? given.flat()
    : String(given)
        .split(',')
        .map((card) => card.trim());
  const tagName = show(build.label('tag', tag));
  const count = option.count ?? (given === 'random' ? offered.size : listed.length);
  if (offered.size === 0)
    build.error(
      `${path}.tag`,
      `This option picks among the cards with a tag, and ${tag ? `no card has ${tagName}` : 'none is chosen'}.`,
    );
  else if (count > offered.size)
    build.error(
      `${path}.count`,
      `Only ${offered.size} cards have the tag ${tagName}, so ${count} cannot be picked.`,
    );
  else if (given !== 'random') {
    const stranger = listed.find((card) => !offered.has(card));
    if (stranger !== undefined)
      build.error(
        `${path}.default`,
        `There is no card ${show(build.label('design', stranger))} with the tag ${tagName}.`,
      );
    else if (new Set(listed).size !== count || listed.length !== count)
      build.error(`${path}.default`, `This must list ${count} different cards.`);
  }
  return {
    ...named(id, option),
    type: 'cards',
    tag,
    count,
    default: given === 'random' ? given : listed.sort(),
  };
}

export function compileOptions(build: Build, source: GameSource, designs: Design[]): GameOption[] {
  return eachEntry('options', source.options, (option, id, path): GameOption => {
    if (option.type === 'cards') return cardsOption(build, option, id, designs);
    if (option.type === 'number') {
      const { min, max, default: usual = min } = option;
      if (typeof usual !== 'number' || usual < min || usual > max)
        build.error(`${path}.default`, `The default must be a number from ${min} to ${max}.`);
      return { ...named(id, option), type: 'number', default: Number(usual), min, max };
    }
    checkIds(build, option.choices, `${path}.choices`);
    const choices = option.choices.flatMap((choice, index) => ({
      ...named(choice.id, choice),
      value: choice.value ?? index,
    }));
    const usual = String(option.default ?? choices[0]?.id);
    if (choices.length === 0) build.error(`${path}.choices`, 'This option needs at least one choice.');
    else if (!choices.some((choice) => choice.id === usual))
      build.error(`${path}.default`, `There is no choice ${show(usual)}.`);
    return { ...named(id, option), type: 'choice', default: usual, choices };
  });
}

export function compileZones(build: Build, source: GameSource): Zone[] {
  return eachEntry('zones', source.zones, (zone, id, path) => {
    const { scope, visibility, in_play, out_of_game, piles, row } = zone;
    for (const key of ['refill', 'recycle'] as const) {
      if (zone[key]?.from === id) build.error(`${path}.${key}.from`, `A zone cannot ${key} from itself.`);
    }
    if (in_play && out_of_game)
      build.error(`${path}.in_play`, 'A zone cannot be both in play and out of the game.');
    if (row && piles) build.error(`${path}.row`, 'A zone cannot be both a row and a pile for each card.');
    if (row?.by !== undefined && row.spaces !== undefined)
      build.error(`${path}.row.spaces`, 'A row with a pile for each value needs no number of spaces.');
    if (row?.by !== undefined && visibility !== 'all' && visibility !== 'top')
      build.error(
        `${path}.visibility`,
        'Sorting cards into piles shows what they are, so everyone must see this zone.',
      );
    if (piles && visibility !== 'all') build.warn(`${path}.visibility`, 'Piles are always seen by all.');
    if (scope === 'shared' && visibility === 'others')
      build.error(`${path}.visibility`, 'A shared zone has no owner to hide it from.');
    if (scope === 'shared' && visibility === 'owner')
      build.warn(`${path}.visibility`, 'A shared zone has no owner, so nobody sees it.');
    return {
      ...named(id, zone),
      ...compileFields(ZONE_FIELDS, zone, placeAt(build, path)).values,
      visibility: piles ? 'all' : scope === 'shared' && visibility === 'owner' ? 'nobody' : visibility,
    };
  });
}

export function compileTrackers(build: Build, source: GameSource): Tracker[] {
  return eachEntry('trackers', source.trackers, (tracker, id, path) => {
    const names = tracker.scope === 'card' ? cardNames('source') : undefined;
    const { values } = compileFields(TRACKER_FIELDS, tracker, placeAt(build, path, names));
    const { start, min, max, resource } = values;
    if (resource && tracker.scope === 'card')
      build.error(`${path}.resource`, 'A tracker on cards cannot be a resource.');
    if (resource?.discount !== undefined && resource.price === undefined)
      build.warn(
        `${path}.resource.discount`,
        'No price is printed in this resource, so there is nothing to discount.',
      );
    if (inFormula(resource?.discount).operations.some(({ name }) => name === 'can_pay'))
      build.error(`${path}.resource.discount`, 'A discount cannot depend on whether a card can be paid for.');
    if (typeof min === 'number' && typeof max === 'number' && min > max) {
      build.error(`${path}.max`, `The maximum, ${max}, is below the minimum, ${min}.`);
    } else if (typeof start === 'number') {
      if (typeof min === 'number' && start < min)
        build.warn(`${path}.start`, `${start} is below the minimum, so this starts at ${min}.`);
      if (typeof max === 'number' && start > max)
        build.warn(`${path}.start`, `${start} is above the maximum, so this starts at ${max}.`);
    }
    const words = values.words_of && build.wordsOf?.(values.words_of).map(({ label }) => label);
    return { ...named(id, tracker), ...values, ...(words && { words }) };
  });
}
