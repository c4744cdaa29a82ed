import type { IdKind } from '../../fx/context';
import { own, type JsonObject } from '../../fx/json';
import { createBuild, type Labels } from '../../game/build';
import type { Draft } from '../../game/draft';
import { asIds, type Keys } from '../../game/edits/keys';
import { readSource } from '../../game/format/salvage';
import { GAME, type AbilitySource, type GameSource } from '../../game/format/sections';
import { visit } from '../../game/format/visit';
import { labelsOf } from '../../game/labels';
import { sentencesOf } from './words';

/** An effect or a formula, with its defaults filled in. */
export interface Use {
  preset: string;
  params: JsonObject;
  keys: Keys;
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
  game: GameSource;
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
  /** The first sentence of the brief that matches. */
  says(pattern: RegExp): string | undefined;
}

/** Some sections of a game, or some abilities as if on one card. */
type Part = Draft | Partial<GameSource> | { cards: { abilities: AbilitySource[] }[] };

export function usesIn(part: Part): Use[] {
  const uses: Use[] = [];
  visit(part, GAME, {
    preset({ id, slots }, params, keys) {
      const defaults = Object.entries(slots).map(([name, slot]) => [name, slot.default] as const);
      uses.push({ preset: id, params: { ...Object.fromEntries(defaults), ...params }, keys });
    },
  });
  return uses;
}

/** The ids in one slot of all the uses of some presets. */
export const idsIn = (uses: Use[], presets: string[], slot: string): string[] =>
  uses.filter(({ preset }) => presets.includes(preset)).flatMap(({ params }) => asIds(params[slot]));

/** Every id of one kind that a part mentions; with `slot`, only in settings of that name. */
export function mentionsIn(part: Part, kind: IdKind, slot?: string): string[] {
  const ids: string[] = [];
  visit(part, GAME, {
    id: (mentioned, id, keys) => (
      mentioned === kind && (slot ?? keys.at(-1)) === keys.at(-1) && ids.push(id),
      id
    ),
  });
  return ids;
}

function cardsOf({ cards, card_types, keywords, decks }: GameSource): SurveyedCard[] {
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
  const { cards, card_types, keywords, phases, triggers, setup, round_setup, endings, scoring } = game;
  const byCards = usesIn({ cards, card_types, keywords });
  const byTurns = usesIn({ phases, triggers });
  const bySetup = usesIn({ setup, round_setup });
  const sentences = sentencesOf(brief ?? game.brief ?? '');
  return {
    game,
    labels,
    cards: cardsOf(game),
    byCards,
    byTurns,
    bySetup,
    all: [...byTurns, ...bySetup, ...byCards, ...usesIn({ endings, scoring })],
    label: build.label,
    says: (pattern) => sentences.find((sentence) => pattern.test(sentence)),
  };
}
