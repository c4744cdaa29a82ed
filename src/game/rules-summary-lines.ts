import { readEvent } from '../fx/card-slots';
import { labelOf, type Context } from '../fx/context';
import { capitalize, listOf } from '../fx/english';
import { own, type JsonObject } from '../fx/json';
import { readSlot } from '../fx/read-slots';
import type { Slot } from '../fx/slots';
import { describeValue } from '../fx/value';
import { asIds, asList, asObject, asText } from './edits/keys';
import { parameterLetter } from './edits/wording';
import { readCosts, readEffect, readVerbBody, sentences } from './effects';
import { SECTIONS } from './format/sections';
import { describeOwnPreset } from './own-presets';

/** Puts one entry of a draft into English, whatever is wrong with it. */
export type Describer = (entry: JsonObject, context: Context) => string;

const MOST_LISTED = 12;

const clauses = (...parts: unknown[]): string => sentences([parts.filter(Boolean).join(', ')]);
const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

function some(words: string[]): string {
  const rest = words.length - MOST_LISTED;
  return listOf(rest > 1 ? [...words.slice(0, MOST_LISTED), `${rest} more`] : words, 'and');
}

export function describeEffects(effects: unknown, context: Context): string {
  return sentences(asList(effects).map((effect) => readEffect(effect, '', context).text));
}

export const SEEN_BY: Record<string, string> = {
  all: 'seen by everyone',
  owner: 'seen only by its owner',
  nobody: 'seen by nobody',
  top: 'with only its top card seen',
};

const zone: Describer = (
  { scope, visibility, shuffled, in_play, out_of_game, piles, refill, recycle },
  context,
) => {
  const [refills, recycles] = [asObject(refill), asObject(recycle)];
  const name = (id: unknown): string => context.label('zone', asText(id) || '?');
  return joined(
    clauses(
      scope === 'shared' ? 'shared' : 'one for each player',
      own(SEEN_BY, asText(visibility) || 'all'),
      piles && 'in a pile for each card',
      shuffled && 'shuffled at the start',
      in_play && 'in play',
      out_of_game && 'out of the game',
    ),
    refill && `Refilled to ${describeValue(refills.target, context)} from ${name(refills.from)}.`,
    recycle &&
      `${name(recycles.from)} is shuffled in when ${recycles.when === 'on_empty' ? 'it runs out' : 'a card is needed'}.`,
  );
};

const tracker: Describer = ({ scope, visibility, start, min, max, reset }, context) =>
  clauses(
    scope === 'shared' ? 'shared' : `one for each ${scope === 'card' ? 'card' : 'player'}`,
    `starting at ${describeValue(start ?? 0, context)}`,
    min != null && `at least ${describeValue(min, context)}`,
    max != null && `at most ${describeValue(max, context)}`,
    visibility !== 'all' && own(SEEN_BY, asText(visibility)),
    (reset === 'turn' || reset === 'round') && `reset after each ${reset}`,
  );

const phase: Describer = ({ automatic, on_enter, on_exit }, context) => {
  const [enter, exit] = [on_enter, on_exit].map((effects) => describeEffects(effects, context));
  return joined(
    automatic ? 'Automatic.' : !enter && !exit && 'The player takes verbs.',
    enter && `As it starts: ${enter}`,
    exit && `As it ends: ${exit}`,
  );
};

function describeAbility({ text, label, kind, on, effects }: JsonObject, context: Context): string {
  const usual = {
    activated: 'When activated',
    passive: 'While in play',
    triggered: `When ${readEvent(on, '', context).text}`,
  };
  const lead = asText(label) || own(usual, asText(kind));
  return asText(text) || joined(lead && `${lead}:`, describeEffects(effects, context));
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
    ...asList(abilities).map((ability) => describeAbility(asObject(ability), context)),
  );

const deck: Describer = ({ zone: home, cards }, context) => {
  const listed = Object.entries(asObject(cards)).map(
    ([id, copies]) => `${describeValue(copies, context)} ${context.label('design', id)}`,
  );
  return `${some(listed) || 'No cards'}, in ${context.label('zone', asText(home) || '?')}.`;
};

export const describeVerb: Describer = ({ authored }, context) =>
  sentences([authored ? readVerbBody(authored, '', context).text : 'follow custom steps']);

/** When a verb can be taken, apart from its phases. Empty if it always can. */
export const describeAvailability: Describer = ({ requires, play_costs, uses_per_turn }, context) => {
  const often = uses_per_turn === 1 ? 'once' : `${describeValue(uses_per_turn, context)} times`;
  const parts = [
    uses_per_turn != null && `${often} a turn`,
    asList(play_costs).length > 0 && `costs ${readCosts(play_costs, '', context).text}`,
    requires != null && `only if ${describeValue(requires, context)}`,
  ];
  return parts.some(Boolean) ? clauses(...parts) : '';
};

const trigger: Describer = ({ on, if: condition, effects }, context) => {
  const only = condition == null ? '' : `, if ${describeValue(condition, context)}`;
  return `When ${readEvent(on, '', context).text}${only}: ${describeEffects(effects, context) || 'nothing happens yet.'}`;
};

const ending: Describer = (entry, context) => {
  const { timing, result } = SECTIONS.endings.fields;
  const english = (field: unknown, value: unknown): string =>
    readSlot(field as Slot, value, '', context).text;
  const cause = entry.when ? describeValue(entry.when, context) : 'an effect says so';
  return `The game ends if ${cause} (checked ${english(timing, entry.timing)}). ${sentences([english(result, entry.result)])}`;
};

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
  verbs: (verb, context) => joined(describeVerb(verb, context), describeAvailability(verb, context)),
  triggers: trigger,
  endings: ending,
  strategies: strategy,
};
