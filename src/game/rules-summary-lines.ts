import { labelOf } from '../fx/context';
import { capitalize, firstFew, listOf, sentences } from '../fx/english';
import { own, type JsonObject } from '../fx/json';
import { describeValue } from '../fx/value';
import { zoneName } from '../fx/wording/nouns';
import type { Build } from './build';
import type { Draft } from './draft';
import { entriesIn } from './edits/entries';
import { describeCombination } from './combination-wording';
import { asIds, asList, asObject, asText } from './edits/keys';
import { parameterLetter } from './edits/wording';
import { readEffect, wordEffects } from './effects';
import { readSource } from './format/salvage';
import { SECTIONS } from './format/sections';
import { describeOwnPreset } from './own-presets';
import { compileAbilities } from './parts/abilities';
import { compileEndings, compileScoring, compileTriggers } from './parts/flow';
import { compileVerbs } from './parts/verbs';

/** Puts one entry of a draft into English, whatever is wrong with it. */
export type Describer = (entry: JsonObject, context: Build, draft: Draft) => string;

const MOST_LISTED = 12;

const clauses = (...parts: unknown[]): string => sentences([parts.filter(Boolean).join(', ')]);
const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

/** "And 1 more" would be no shorter than the word itself. */
const some = (words: string[]): string =>
  firstFew(words, words.length > MOST_LISTED + 1 ? MOST_LISTED : Infinity);

export const describeEffects = (effects: unknown, context: Build): string =>
  wordEffects(asList(effects).map((effect) => readEffect(effect, '', context)));

/** The compiler's own English for a few parts of a game, by path. */
export function summariesOf(parts: Draft, context: Build): ReadonlyMap<string, string> {
  const build = { ...context, summaries: new Map<string, string>() };
  const source = readSource(parts, build);
  compileVerbs(build, source.action_definitions ?? {}, undefined, []);
  for (const compile of [compileTriggers, compileEndings, compileScoring]) compile(build, source);
  return build.summaries;
}

export const SEEN_BY: Record<string, string> = {
  all: 'seen by everyone',
  owner: 'seen only by its owner',
  others: 'seen by everyone but its owner',
  nobody: 'seen by nobody',
  top: 'with only its top card seen',
};

function describeRow({ by, spaces, columns }: JsonObject, context: Build): string {
  const piles = by
    ? `in a pile for each ${context.label('attribute', asText(by))}`
    : spaces
      ? `with ${describeValue(spaces)} spaces`
      : 'with as many piles as are needed';
  return joined(piles, columns && `in ${describeValue(columns)} columns`);
}

const zone: Describer = (
  { scope, visibility, shuffled, in_play, out_of_game, piles, row, refill, recycle },
  context,
) => {
  const [refills, recycles] = [asObject(refill), asObject(recycle)];
  const name = (id: unknown): string => context.label('zone', asText(id) || '?');
  return joined(
    clauses(
      scope === 'shared' ? 'shared' : 'one for each player',
      own(SEEN_BY, asText(visibility) || 'all'),
      piles && 'in a pile for each card',
      row && describeRow(asObject(row), context),
      shuffled && 'shuffled at the start',
      in_play && 'in play',
      out_of_game && 'out of the game',
    ),
    refill && `Refilled to ${describeValue(refills.target, context)} from ${name(refills.from)}.`,
    recycle &&
      `${name(recycles.from)} is shuffled in when ${recycles.when === 'on_empty' ? 'it runs out' : 'a card is needed'}.`,
  );
};

function describeResource({ price, discount, kind, cards }: JsonObject, context: Build): string {
  const { zones, gives, to } = asObject(cards);
  const attribute = (id: unknown): string => context.label('attribute', asText(id));
  const sources = listOf(
    asIds(zones).map((id) => zoneName(context.label('zone', id))),
    'or',
  );
  const use = to ? `put in the ${context.label('zone', asText(to))}` : 'exhausted';
  return joined(
    price &&
      `A card costs its ${attribute(price)} in this${discount ? `, less ${describeValue(discount, context)}` : ''}.`,
    kind === 'wild' && 'It pays for any resource.',
    kind === 'generic' && 'Any resource pays for it.',
    cards && `A card in the ${sources} can be ${use} for ${gives ? `its ${attribute(gives)}` : '1'}.`,
  );
}

const tracker: Describer = ({ scope, visibility, start, min, max, reset, resource, words }, context) =>
  joined(
    clauses(
      scope === 'shared' ? 'shared' : `one for each ${scope === 'card' ? 'card' : 'player'}`,
      asList(words).length > 0
        ? `showing ${listOf(asList(words).map(asText), 'or')}`
        : `starting at ${describeValue(start ?? 0, context)}`,
      min != null && `at least ${describeValue(min, context)}`,
      max != null && `at most ${describeValue(max, context)}`,
      visibility !== 'all' && own(SEEN_BY, asText(visibility)),
      (reset === 'turn' || reset === 'round') && `reset after each ${reset}`,
    ),
    resource && describeResource(asObject(resource), context),
  );

const phase: Describer = ({ id, automatic, on_enter, on_exit }, context, draft) => {
  const [enter, exit] = [on_enter, on_exit].map((effects) => describeEffects(effects, context));
  const offered = entriesIn(draft, SECTIONS.verbs).flatMap(({ label, value }) => {
    const phases = asIds(value.phase_types);
    return value.enabled !== false && (phases.length === 0 || phases.includes(asText(id))) ? label : [];
  });
  const choice =
    !automatic &&
    offered.length > 0 &&
    `Your ${offered.length > 1 ? 'choices' : 'move'}: ${listOf(offered, 'or')}.`;
  return (
    joined(enter, choice, exit && `At its end: ${exit}`) ||
    'Cards and rules that name this phase take effect.'
  );
};

function describeAbilities(abilities: unknown, context: Build): string[] {
  const { cards } = readSource({ cards: { it: { abilities } } }, context);
  return compileAbilities(context, cards.it?.abilities ?? [], '').map(({ text }) => text);
}

const bundle: Describer = ({ tags, attributes, abilities, parameters }, context) =>
  joined(
    ...Object.keys(asObject(parameters)).map(
      (_, index) => `Each card gives a number, ${parameterLetter(index)}.`,
    ),
    asIds(tags).length > 0 && `Tagged ${some(asIds(tags).map((tag) => context.label('tag', tag)))}.`,
    ...Object.entries(asObject(attributes)).map(([name, value]) => {
      const text = typeof value === 'object' ? describeValue(value, context) : String(value);
      return `${capitalize(context.label('attribute', name))}: ${text}.`;
    }),
    ...describeAbilities(abilities, context),
  );

const deck: Describer = ({ zone: home, cards }, context) => {
  const listed = Object.entries(asObject(cards)).map(
    ([id, copies]) => `${describeValue(copies, context)} ${context.label('design', id)}`,
  );
  return `${some(listed) || 'No cards'}, in ${context.label('zone', asText(home) || '?')}.`;
};

/** What a verb does, and when it can be taken apart from its phases. */
export function describeVerb(verb: JsonObject, context: Build): [does: string, when: string] {
  const summaries = summariesOf({ action_definitions: { it: verb } }, context);
  return [
    summaries.get('action_definitions.it') ?? '?',
    summaries.get('action_definitions.it.availability') ?? '',
  ];
}

const trigger: Describer = (entry, context) =>
  summariesOf({ triggers: { it: entry } }, context).get('triggers.it') ?? '?';

const ending: Describer = (entry, context, { scoring }) =>
  summariesOf({ endings: [entry], scoring }, context).get('endings.0') ?? '?';

const option: Describer = ({ type, min = 0, max = 100, choices, tag, count, default: usual }, context) => {
  if (type === 'cards')
    return `Which ${typeof count === 'number' ? `${count} ` : ''}${context.label('tag', asText(tag) || '?')} cards are used.`;
  if (type === 'choice')
    return `${
      listOf(
        asList(choices).map((choice) => labelOf(asText(asObject(choice).id), choice)),
        'or',
      ) || 'No choices yet'
    }.`;
  return `A number from ${describeValue(min)} to ${describeValue(max)}, usually ${describeValue(usual ?? min)}.`;
};

const strategy: Describer = ({ rules, trained }) => {
  const count = asList(rules).length;
  return joined(
    trained && 'Learned by training.',
    (count > 0 || !trained) && `${count} ${count === 1 ? 'rule' : 'rules'}.`,
  );
};

export const DESCRIBERS: Record<Exclude<keyof typeof SECTIONS, 'cards' | 'attributes'>, Describer> = {
  options: option,
  zones: zone,
  trackers: tracker,
  phases: phase,
  tags: () => '',
  card_types: bundle,
  keywords: bundle,
  own_presets: (entry, context) => sentences([describeOwnPreset(entry, context)]),
  decks: deck,
  verbs: (verb, context) => joined(...describeVerb(verb, context)),
  triggers: trigger,
  endings: ending,
  combinations: describeCombination,
  strategies: strategy,
};
