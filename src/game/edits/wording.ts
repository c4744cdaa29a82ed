import { labelFromId, labelOf } from '../../fx/context';
import { capitalize } from '../../fx/english';
import { own, type JsonObject } from '../../fx/json';
import { createBuild, type Build, type Labels } from '../build';
import type { CardFace } from '../card-face';
import { catalogsOf, type Catalogs } from '../catalog';
import type { Draft } from '../draft';
import { readSource } from '../format/salvage';
import { GAME_FIELDS, SECTIONS } from '../format/sections';
import { standIns } from '../own-presets';
import { compileCards } from '../parts/cards';
import { compileVerbs } from '../parts/verbs';
import { RULE_TESTS } from '../rule-tests';
import type { Offer, Step } from '../steps';
import { ownAbilities } from '../text-checks';
import { playerRange } from '../summary';
import { sectionAt } from './entries';
import { asObject, asText, getAt, pathOf, type Keys } from './keys';
import { presetIdOf } from './presets';

/** What stands for a keyword's parameter where no card has given it. */
export const parameterLetter = (index: number): string => 'XYZ'[index] ?? `X${index + 1}`;

/** A context for compiling one part of a draft by itself, which is quick however large the game is. */
export function buildFor(draft: Draft, labels: Labels, keys: Keys = []): Build {
  const { min, max } = playerRange(draft.players);
  const parameters =
    keys[0] === 'keywords' ? asObject(getAt(draft, [keys[0], keys[1], 'parameters'])) : undefined;
  return {
    ...createBuild(labels),
    ignoreStored: true,
    playerCounts: [1, 2, 3, 4, 5, 6].filter((count) => count >= min && count <= max),
    parameters:
      parameters &&
      new Map(
        Object.entries(parameters).map(([id, parameter], index) => {
          const { default: usual } = asObject(parameter);
          // As a sum, it is worded like any formula, and not as the number that it usually is.
          return [
            id,
            { value: { '+': [typeof usual === 'number' ? usual : 1] }, text: parameterLetter(index) },
          ];
        }),
      ),
    ...(keys[0] === 'own_presets' && {
      inOwnPreset: true,
      parameters: standIns(asObject(getAt(draft, keys.slice(0, 2)))),
    }),
  };
}

/** The faces of a few cards, without compiling the others. */
export function facesOf(draft: Draft, labels: Labels, ids: readonly string[]): Map<string, CardFace> {
  const build = buildFor(draft, labels);
  const { tags, trackers, card_attributes, card_style, card_types, keywords } = draft;
  const cards = Object.fromEntries(ids.map((id) => [id, own(asObject(draft.cards), id)]));
  const source = readSource(
    { tags, trackers, card_attributes, card_style, card_types, keywords, cards },
    build,
  );
  return new Map(compileCards(build, source).faces.map((face) => [face.id, face]));
}

/** What a card's own keywords, formulas and abilities say, without its type's and whatever a sheet feeds it. */
export function generatedText(draft: Draft, labels: Labels, id: string): string {
  const { keywords, attributes, ...card } = asObject(getAt(draft, ['cards', id]));
  const cards = { [id]: { keywords, attributes, abilities: ownAbilities(card) } };
  return (
    facesOf({ ...draft, cards }, labels, [id])
      .get(id)
      ?.text.join('\n') ?? ''
  );
}

/** The offer and steps that a verb compiles to; undefined while it has errors. */
export function compiledVerb(
  draft: Draft,
  labels: Labels,
  verb: JsonObject,
): { offer: Offer; steps: Step[] } | undefined {
  const build = buildFor(draft, labels);
  const { authored, offer, steps } = verb;
  const source = readSource({ action_definitions: { verb: { authored, offer, steps } } }, build);
  const [compiled] = compileVerbs(build, source.action_definitions ?? {}, undefined, []);
  return compiled && build.errorCount() === 0
    ? { offer: compiled.offer, steps: compiled.script.steps }
    : undefined;
}

function presetLabel(value: unknown, { effect, formula, verb }: Catalogs): string | undefined {
  const id = presetIdOf(value);
  return (effect.get(id) ?? formula.get(id) ?? verb.get(id))?.label;
}

/** A dotted path in the designer's words: "Card Scout › Abilities › Draw cards". */
export function describePlace(draft: Draft, path: string): string {
  const keys = path.split('.');
  const [section, catalogs] = [sectionAt(keys), catalogsOf(draft)];
  if (keys[0] === RULE_TESTS && keys.length > 1)
    return `Rule test ${labelOf(keys[1], getAt(draft, keys.slice(0, 2)))}`;
  if (!section) {
    const field = own<{ label: string }>(GAME_FIELDS, keys[0]);
    const inner =
      asObject(getAt(field, ['fields', keys[1] ?? ''])).label ??
      presetLabel(getAt(draft, keys.slice(0, 2)), catalogs);
    return [field?.label ?? 'Game', inner].filter(Boolean).join(' › ');
  }
  const depth = section.keys.length + 1;
  const entry = getAt(draft, keys.slice(0, depth));
  if (keys.length < depth) return section === SECTIONS.verbs ? 'Verbs' : labelFromId(keys[keys.length - 1]);
  const id = section.ordered ? asText(asObject(entry).id) : keys[depth - 1];
  const presets = keys.map(
    (_, index) => index >= depth && presetLabel(getAt(draft, keys.slice(0, index + 1)), catalogs),
  );
  const slot =
    section === SECTIONS.verbs && catalogs.verb.get(asText(getAt(entry, ['authored', 'preset'])))?.slots;
  const field =
    slot && keys[depth] === 'authored'
      ? own(slot, keys[depth + 2] ?? '')
      : own(section.fields, keys[depth] ?? '');
  return [`${capitalize(section.noun)} ${labelOf(id, entry)}`, field?.label, presets.find(Boolean)]
    .filter(Boolean)
    .join(' › ');
}

export interface OwnerGroup {
  /** The entry or the part of the game that holds the places: "Strategy Big Money". */
  owner: string;
  places: Keys[];
}

/** Places gathered under what holds them, in the order in which they come. */
export function groupByOwner(draft: Draft, places: readonly Keys[]): OwnerGroup[] {
  const groups = new Map<string, OwnerGroup>();
  for (const keys of places) {
    const path = pathOf(keys.slice(0, (sectionAt(keys)?.keys.length ?? 0) + 1));
    const group = groups.get(path) ?? { owner: describePlace(draft, path), places: [] };
    groups.set(path, group);
    group.places.push(keys);
  }
  return [...groups.values()];
}
