import { FX_PRESETS } from '../../fx/catalog';
import type { IdKind } from '../../fx/context';
import { isObject, own, type JsonObject } from '../../fx/json';
import { createBuild, type Labels } from '../../game/build';
import { EFFECT_PRESETS } from '../../game/catalog';
import type { Draft } from '../../game/draft';
import { asIds, asObject, asText } from '../../game/edits/keys';
import { readSource } from '../../game/format/salvage';
import type { AbilitySource, Source } from '../../game/format/sections';
import { labelsOf } from '../../game/labels';
import { finder, sentencesOf } from './words';

/** An effect or a formula, with its defaults filled in. */
export interface Use {
  preset: string;
  params: JsonObject;
}

/** A design with all that its type and keywords give it. */
export interface SurveyedCard {
  id: string;
  type?: string;
  /** Where its copies start. */
  zones: string[];
  tags: string[];
  attributes: JsonObject;
  abilities: AbilitySource[];
}

/** The plain facts of a draft, which may have errors. */
export interface Survey {
  game: Source;
  labels: Labels;
  cards: SurveyedCard[];
  /** What the cards' abilities use. */
  byCards: Use[];
  /** What happens by itself during turns: phases and triggers. */
  byTurns: Use[];
  bySetup: Use[];
  /** Everything outside the verbs and the bots. */
  all: Use[];
  label(kind: IdKind, id: string): string;
  find(kind: IdKind, name: string): string | undefined;
  /** The first sentence of the brief that matches. */
  says(pattern: RegExp): string | undefined;
}

export function usesIn(value: unknown): Use[] {
  if (Array.isArray(value)) return value.flatMap(usesIn);
  if (!isObject(value)) return [];
  const inside = Object.values(value).flatMap(usesIn);
  const id = asText(value.preset);
  const preset = EFFECT_PRESETS.get(id) ?? FX_PRESETS.get(id);
  if (!preset) return inside;
  const defaults = Object.entries(preset.slots).map(([name, slot]) => [name, slot.default] as const);
  return [{ preset: id, params: { ...Object.fromEntries(defaults), ...asObject(value.params) } }, ...inside];
}

/** The ids in one slot of all the uses of some presets. */
export const idsIn = (uses: Use[], presets: string[], slot: string): string[] =>
  uses.filter(({ preset }) => presets.includes(preset)).flatMap(({ params }) => asIds(params[slot]));

/** Every id written under one of `keys`, at any depth. */
export function mentionsIn(value: unknown, keys: string[]): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    ...(keys.includes(key) ? asIds(part) : []),
    ...mentionsIn(part, keys),
  ]);
}

function cardsOf({ cards, card_types, keywords, decks }: Source): SurveyedCard[] {
  return Object.entries(cards).map(([id, card]) => {
    const keywordIds = Object.keys(card.keywords);
    const inherited = [
      own(card_types, card.type ?? ''),
      ...keywordIds.map((keyword) => own(keywords, keyword)),
    ];
    const bundles = [...inherited.filter((bundle) => bundle !== undefined), card];
    const deckZones = Object.values(decks).flatMap((deck) =>
      Object.hasOwn(deck.cards, id) ? deck.zone : [],
    );
    return {
      id,
      type: card.type,
      zones: [...asIds(card.zone), ...deckZones],
      tags: [...asIds(card.type), ...keywordIds, ...bundles.flatMap(({ tags }) => tags)],
      attributes: Object.fromEntries(bundles.flatMap(({ attributes }) => Object.entries(attributes))),
      abilities: bundles.flatMap(({ abilities }) => abilities),
    };
  });
}

export function survey(draft: Draft, brief?: string): Survey {
  const labels = labelsOf(draft);
  const build = createBuild(labels);
  const game = readSource(draft, build);
  const byCards = usesIn([game.cards, game.card_types, game.keywords]);
  const byTurns = usesIn([game.phases, game.triggers]);
  const bySetup = usesIn([game.setup, game.round_setup]);
  const sentences = sentencesOf(brief ?? game.brief ?? '');
  return {
    game,
    labels,
    cards: cardsOf(game),
    byCards,
    byTurns,
    bySetup,
    all: [...byTurns, ...bySetup, ...byCards, ...usesIn([game.endings, game.scoring])],
    label: build.label,
    find: finder(labels),
    says: (pattern) => sentences.find((sentence) => pattern.test(sentence)),
  };
}
