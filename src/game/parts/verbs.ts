import { checkExpr } from '../../fx/check';
import { capitalize, sentences } from '../../fx/english';
import { isObject, own, withoutUndefined, type JsonObject } from '../../fx/json';
import { allOf } from '../../fx/template';
import { keepHalves } from '../../fx/value';
import { wordRequirement } from '../../fx/wording/conditions';
import { eachEntry, forgiving, named, placeAt, type Build } from '../build';
import { checkOffer, checkSteps } from '../checks/steps';
import type { Design, Verb } from '../definition';
import { readRawOffer, readRawSteps, readVerbBody, type VerbBody } from '../effects';
import { VERB_BINDINGS } from '../format/entries';
import type { VerbSource } from '../format/sections';
import { wordVerb } from '../step-wording';
import type { Offer, Step } from '../steps';
import { compileFields } from './fields';

type Recipe = Partial<VerbBody> & { offer: Offer; steps: Step[]; text: string };

const NO_RECIPE: Recipe = { offer: { kind: 'none' }, steps: [], text: '?' };

function rawRecipe(build: Build, verb: VerbSource, path: string): Recipe {
  if (verb.steps === undefined) {
    build.error(`${path}.authored`, 'A verb needs a preset in "authored", or raw "steps".');
    return NO_RECIPE;
  }
  const offer = readRawOffer(verb.offer, `${path}.offer`, build).value as unknown as Offer;
  const steps = readRawSteps(verb.steps, `${path}.steps`, build).value as unknown as Step[];
  return offer && steps ? { offer, steps, text: wordVerb(offer, steps, build) } : NO_RECIPE;
}

function presetRecipe(build: Build, verb: VerbSource, path: string, stored: unknown): Recipe {
  const { value, text } = readVerbBody(verb.authored, `${path}.authored`, build);
  const body = value as unknown as VerbBody | undefined;
  if (body && isObject(stored)) keepHalves(stored, { offer: body.offer, steps: body.steps }, path, build);
  return { ...NO_RECIPE, ...body, text };
}

function compileRecipe(build: Build, verb: VerbSource, path: string, stored: unknown): Recipe {
  const before = build.errorCount();
  const recipe =
    verb.authored === undefined ? rawRecipe(build, verb, path) : presetRecipe(build, verb, path, stored);
  if (build.errorCount() === before) {
    const place = placeAt(build, path);
    checkExpr(recipe.requires, place);
    checkSteps(recipe.steps, checkOffer(recipe.offer, place));
  }
  return build.errorCount() === before ? recipe : { ...NO_RECIPE, text: recipe.text };
}

function compileVerb(build: Build, verb: VerbSource, id: string, stored: unknown): Verb {
  const path = `action_definitions.${id}`;
  const { offer, steps, requires, text, category, core } = compileRecipe(build, verb, path, stored);
  const { label, enabled, authored, offer: rawOffer, steps: rawSteps, ...bindings } = verb;
  const { values, texts } = compileFields(VERB_BINDINGS, bindings, placeAt(build, path));
  const limits = [
    texts.uses_per_turn && `${values.uses_per_turn === 1 ? 'once' : `${texts.uses_per_turn} times`} a turn.`,
    texts.play_costs && `costs ${texts.play_costs}.`,
    values.requires !== undefined && wordRequirement(values.requires, build),
  ];
  build.summaries.set(path, verb.text?.trim() || sentences([text]));
  build.summaries.set(
    `${path}.availability`,
    limits.flatMap((limit) => (limit ? capitalize(limit) : [])).join(' '),
  );
  return withoutUndefined({
    ...named(id, verb),
    offer,
    script: { path, steps },
    ...values,
    category: verb.category ?? category ?? 'acquire',
    core: verb.core ?? core ?? true,
    phase_types: [...new Set(values.phase_types)].sort(),
    requires: allOf([requires, values.requires]),
  });
}

/** A verb that lists no abilities offers those that no other verb lists, so that none can dodge its own verb's price. */
function shareAbilities(verbs: Verb[], designs: Design[]): Verb[] {
  const listed = new Set(verbs.flatMap(({ offer }) => ('abilities' in offer && offer.abilities) || []));
  if (listed.size === 0) return verbs;
  const activated = designs.flatMap(({ abilities }) => abilities.filter(({ kind }) => kind === 'activated'));
  const abilities = [...new Set(activated.map(({ id }) => id))].filter((id) => !listed.has(id)).sort();
  return verbs.map((verb) => {
    const { offer } = verb;
    const takesRest = 'one_action_per' in offer && offer.one_action_per === 'ability' && !offer.abilities;
    return takesRest ? { ...verb, offer: { ...offer, abilities } } : verb;
  });
}

/** The enabled verbs. Mistakes in a disabled one are only warnings. `stored` is the draft's own section. */
export function compileVerbs(
  build: Build,
  sources: Record<string, VerbSource>,
  stored: unknown,
  designs: Design[],
): Verb[] {
  const verbs = eachEntry('action_definitions', sources, (verb, id) =>
    compileVerb(
      verb.enabled ? build : forgiving(build, build.warn),
      verb,
      id,
      own((stored ?? {}) as JsonObject, id),
    ),
  );
  return shareAbilities(verbs, designs).filter(({ id }) => sources[id].enabled);
}
