import { entriesOf, isObject, type JsonObject } from '../fx/json';
import type { Preset } from '../fx/slots';
import {
  compileFx,
  createBuild,
  eachEntry,
  forgiving,
  named,
  NO_NAMES,
  placeAt,
  type Build,
  type Wording,
} from './build';
import { builtInVerbs } from './built-in-verbs';
import type { CardFace } from './card-face';
import { checkWholeGame } from './checks/whole-game';
import { deriveScore } from './default-score';
import type { BotSettings, Definition, GameRules } from './definition';
import { readDraft } from './draft';
import { analyse } from './facts';
import { readSource } from './format/salvage';
import { GAME_FIELDS, type GameSource, type VerbSource } from './format/sections';
import { labelsOf } from './labels';
import { compileCards, compileDecks } from './parts/cards';
import { compileCombinations } from './parts/combinations';
import { compileFields, compileScript } from './parts/fields';
import { compileEndings, compilePhases, compileScoring, compileTriggers, phasesOf } from './parts/flow';
import { compileOptions, compilePlayers, compileTrackers, compileZones } from './parts/table';
import { compileVerbs } from './parts/verbs';
import { errorAt, type Approximation, type Problem } from './problems';
import { withPrintedPrices } from './resources';
import { compileOwnStrategy } from './strategy-file';
import { UNTITLED } from './summary';

export interface VerbSummary {
  id: string;
  label: string;
  summary: string;
  enabled: boolean;
}

export interface CompiledGame {
  /** Null when any problem is an error. */
  definition: Definition | null;
  designs: number;
  /** Errors first. */
  problems: Problem[];
  approximations: Approximation[];
  /** In the file's order. A draft with errors has faces too. */
  faces: CardFace[];
  /** In the file's order, with the disabled and the built-in ones. */
  verbs: VerbSummary[];
  /** Plain English by path, for each verb, list of effects, trigger and ending, and for the score. */
  summaries: Record<string, string>;
}

function verbsOf(build: Build, source: GameSource): Record<string, VerbSource> {
  if (source.action_definitions) return source.action_definitions;
  const implied = { action_definitions: builtInVerbs(build.labels, source) };
  return readSource(implied, build).action_definitions ?? {};
}

function compileBots(build: Build, { bots }: GameSource, rules: GameRules): BotSettings {
  const { score_state: _score, progress: _progress, strategies: _strategies, ...settings } = bots;
  const [score_state, progress] = (['score_state', 'progress'] as const).map((key) => {
    if (bots[key] === undefined) return undefined;
    const context = forgiving(build, (path, message) =>
      build.warn(path, `${message} Until this is mended, bots use a formula derived from the rules.`),
    );
    const place = { context, path: `bots.${key}`, names: NO_NAMES, forBots: key === 'score_state' };
    const { expr } = compileFx(bots[key], 'number', place);
    return context.errorCount() === 0 ? expr : undefined;
  });
  const strategies = eachEntry('bots.strategies', bots.strategies, (strategy, id, path) =>
    compileOwnStrategy(build, strategy, id, path),
  );
  const lenient = forgiving(build, (path, message) => build.warn(path, `${message} Bots ignore this entry.`));
  const { values } = compileFields(GAME_FIELDS.bots.fields, settings, placeAt(lenient, 'bots'));
  const derived =
    build.errorCount() === 0
      ? deriveScore(rules, analyse({ ...rules, bots: values }))
      : { score_state: 0, progress: 0 };
  return {
    ...values,
    score_state: score_state ?? derived.score_state,
    progress: progress ?? derived.progress,
    derived: (['score_state', 'progress'] as const).filter((key) => bots[key] === undefined),
    strategies,
  };
}

function compileSource(
  build: Build,
  source: GameSource,
  draft: JsonObject,
): Pick<CompiledGame, 'definition' | 'faces' | 'verbs'> {
  const players = compilePlayers(build, source);
  build.playerCounts = Array.from(
    { length: players.max - players.min + 1 },
    (_, index) => players.min + index,
  );
  const verbs = verbsOf(build, source);
  for (const [id, verb] of Object.entries(verbs)) build.labels.verb.set(id, named(id, verb).label);
  phasesOf(source).forEach((phase) => build.labels.phase.set(phase.id, named(phase.id, phase).label));

  for (const catalog of Object.values<ReadonlyMap<string, Preset>>({ ...build.labels.catalogs }))
    for (const preset of catalog.values()) if (preset.body) build.own.check(preset, build);

  const zones = compileZones(build, source);
  const trackers = compileTrackers(build, source);
  const { designs, faces } = compileCards(build, source);
  const rules: GameRules = {
    label: source.label?.trim() || UNTITLED,
    players,
    options: compileOptions(build, source, designs),
    zones,
    trackers,
    phases: compilePhases(build, source),
    cards: designs,
    decks: compileDecks(build, source),
    ...compileCombinations(build, source),
    verbs: withPrintedPrices(compileVerbs(build, verbs, draft.action_definitions, designs), trackers),
    setup: compileScript(source.setup, placeAt(build, 'setup')).value,
    round_setup: compileScript(source.round_setup, placeAt(build, 'round_setup')).value,
    triggers: compileTriggers(build, source),
    endings: compileEndings(build, source),
    scoring: compileScoring(build, source),
    limits: compileFields(GAME_FIELDS.limits.fields, source.limits, placeAt(build, 'limits')).values,
  };
  checkWholeGame(build, rules, source);
  for (const face of faces) if (build.untrue.has(face.id)) face.untrue ??= build.untrue.get(face.id);
  const summaries = Object.entries(verbs).map(([id, verb]) => ({
    ...named(id, verb),
    summary: build.summaries.get(`action_definitions.${id}`) ?? '',
    enabled: verb.enabled,
  }));
  return { definition: { ...rules, bots: compileBots(build, source, rules) }, faces, verbs: summaries };
}

function refused(json: unknown, problem: Problem): CompiledGame {
  const designs = isObject(json) ? entriesOf(json.cards).length : 0;
  return {
    definition: null,
    designs,
    problems: [problem],
    approximations: [],
    faces: [],
    verbs: [],
    summaries: {},
  };
}

/** Compiles, and also gives the fresh compiled halves of the draft's objects. */
export function compileWithHalves(
  json: unknown,
  wording?: Wording,
): { game: CompiledGame; halves: Build['halves'] } {
  const read = readDraft(json);
  if (!read.ok) return { game: refused(json, read.problem), halves: undefined };
  const { draft } = read;
  const build = createBuild(labelsOf(draft), wording);
  const source = readSource(draft, build);
  const { definition, faces, verbs } = compileSource(build, source, draft);
  const game: CompiledGame = {
    definition: build.errorCount() === 0 ? definition : null,
    designs: entriesOf(draft.cards).length,
    problems: ['error', 'warning'].flatMap((severity) =>
      build.problems.filter((problem) => problem.severity === severity),
    ),
    approximations: source.approximations.flatMap(({ path = '', message }) => ({ path, message })),
    faces,
    verbs,
    summaries: Object.fromEntries(build.summaries),
  };
  return { game, halves: build.halves };
}

/** Turns a draft into a definition, or into problems by path. It leaves its input alone, and never throws. */
export function compileGame(draft: unknown, wording?: Wording): CompiledGame {
  try {
    return compileWithHalves(draft, wording).game;
  } catch (error) {
    return refused(
      draft,
      errorAt('', `Verb Forge failed while checking this game: ${(error as Error).message}`),
    );
  }
}
