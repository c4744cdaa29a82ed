import type { EventPattern } from '../../fx/expr';
import { own, show } from '../../fx/json';
import { printedValues } from '../attribute-values';
import type { Build } from '../build';
import type { Ability, GameRules } from '../definition';
import { inFormula } from '../format/visit';
import type { GameSource } from '../format/sections';
import { LIMITS, overLimit } from '../limits';
import { allSteps, type Step } from '../steps';
import { allScripts } from '../walk-steps';
import { absenceTest } from './absent-cards';
import { checkCopies } from './copies';
import { checkIdleParts } from './idle';
import { checkPrices } from './prices';

function checkMentions(build: Build, steps: Step[]): void {
  const marks = steps.filter((step) => step.do === 'mark');
  const marked = new Set(marks.flatMap((step) => [...(step.add_tags ?? []), ...(step.remove_tags ?? [])]));
  // A target takes the room of one tag.
  if (marks.some(({ target, target_player }) => target ?? target_player)) marked.add('$target');
  if (marked.size > LIMITS.markedTags) {
    build.error(
      'cards',
      overLimit('cards', marked.size, LIMITS.markedTags, 'tags that effects add or remove').message,
    );
  }
  const given = {
    tag: new Set(marks.flatMap((step) => step.add_tags ?? [])),
    attribute: new Set(steps.flatMap((step) => ('attribute' in step && step.attribute) || [])),
  };
  for (const { kind, id, path } of build.mentions) {
    const known = build.labels[kind];
    if (known.has(id) || ((kind === 'tag' || kind === 'attribute') && given[kind].has(id))) continue;
    const { name, hint } = build.describeMissing(kind, id);
    build.warn(path, `No card has the ${kind} ${name}.${hint}`);
  }
}

/** What was told of a card is one bit for each value that it might have. */
function checkClues(build: Build, rules: GameRules): void {
  for (const { path, steps } of allScripts(rules)) {
    for (const step of allSteps(steps)) {
      if (step.do !== 'reveal' || step.attribute === undefined) continue;
      const { attribute } = step;
      const name = show(build.label('attribute', attribute));
      if (rules.cards.some(({ attributes }) => typeof own(attributes, attribute) === 'object'))
        build.error(path, `Only a printed value can be told, and on some cards ${name} is a formula.`);
      else if (printedValues(rules.cards, attribute).length > LIMITS.toldValues)
        build.error(
          path,
          `${name} has too many different values to be told; the limit is ${LIMITS.toldValues}.`,
        );
    }
  }
}

function checkVerbs(build: Build, { verbs, phases }: GameRules): void {
  const open = new Set(phases.filter(({ automatic }) => !automatic).map(({ id }) => id));
  if (verbs.length === 0 && open.size > 0)
    build.warn('action_definitions', 'No verb is enabled, so players have nothing to do.');
  for (const { id, phase_types } of verbs) {
    if (phase_types.length === 0 ? open.size > 0 : phase_types.some((phase) => open.has(phase))) continue;
    build.warn(
      `action_definitions.${id}.phase_types`,
      'No phase offers this verb: an automatic phase offers none.',
    );
  }
}

/** Gives a test that says why an event can never happen. */
function eventTest(
  { label }: Build,
  rules: GameRules,
  steps: Step[],
): (on: EventPattern) => string | undefined {
  const verbs = new Set(rules.verbs.map(({ id }) => id));
  const plays = steps.some((step) => step.do === 'run' && step.as_play);
  const eliminates = steps.some(
    (step) => step.do === 'flow' && (step.action === 'eliminate' || step.action === 'concede'),
  );
  const adjusted = new Set(steps.flatMap((step) => (step.do === 'adjust' ? step.tracker : [])));
  const costs = rules.verbs.flatMap(({ offer, play_costs }) => [
    ...play_costs,
    ...('price' in offer ? offer.price : []),
  ]);
  for (const { abilities } of rules.cards) costs.push(...abilities.flatMap((ability) => ability.costs ?? []));
  for (const { tracker } of costs) adjusted.add(tracker);
  for (const { id, resource } of rules.trackers) if (resource) adjusted.add(id);
  const refills = rules.zones.some(({ refill }) => refill);
  return ({ event, verb, tracker }) => {
    if (event === 'play' && !plays) return 'no verb or effect plays a card';
    if (event === 'eliminated' && !eliminates) return 'no player is ever eliminated';
    if (event === 'refill_failed' && !refills) return 'no zone is refilled';
    if (event === 'action' && verb !== undefined && !verbs.has(verb))
      return `the verb ${show(label('verb', verb))} is not enabled`;
    if (event === 'adjust' && tracker !== undefined && !adjusted.has(tracker))
      return `nothing changes ${show(label('tracker', tracker))}`;
    return undefined;
  };
}

function checkAbilities(build: Build, rules: GameRules, steps: Step[]): void {
  const run = new Set(steps.flatMap((step) => (step.do === 'run' && !step.announce ? [step.ability] : [])));
  const offers = rules.verbs.flatMap(({ offer }) =>
    'one_action_per' in offer && offer.one_action_per === 'ability' ? offer : [],
  );
  const hasPlayArea = rules.zones.some(({ in_play }) => in_play);
  const whyNoEvent = eventTest(build, rules, steps);
  const whyNever = (ability: Ability): string | undefined => {
    if (run.has(ability.id)) return undefined;
    if (ability.kind === 'played') return run.has(undefined) ? undefined : 'no verb or effect plays a card';
    if (ability.kind === 'announced')
      return steps.some((step) => step.do === 'run' && step.announce)
        ? undefined
        : 'no verb or effect puts a card on a stack';
    if (ability.kind === 'activated') {
      return offers.some(({ abilities }) => abilities?.includes(ability.id) ?? true)
        ? undefined
        : 'no verb activates it';
    }
    const anywhere =
      ability.kind === 'triggered' ? ability.self : ability.script.steps.some((step) => 'cards' in step);
    if (!hasPlayArea && !ability.zones && !anywhere) return 'no zone is in play';
    return ability.kind === 'triggered' ? whyNoEvent(ability.on) : undefined;
  };
  const whyAbsent = absenceTest(build, rules, steps);
  // The abilities of a type or a keyword are listed once, although each of their cards is marked.
  const listed = new Set<Ability>();
  for (const design of rules.cards) {
    for (const ability of design.abilities) {
      const why = whyNever(ability) ?? whyAbsent(design, ability);
      if (!why) continue;
      const message = `Nothing triggers this ability: ${why}.`;
      build.untrue.set(design.id, message);
      if (!listed.has(ability))
        build.warn(ability.script.path.replace(/\.effects$/, ''), message, {
          code: 'silent_ability',
          subject: design.id,
        });
      listed.add(ability);
    }
  }
  for (const { id, on } of rules.triggers) {
    const why = whyNoEvent(on);
    if (why) build.warn(`triggers.${id}.on`, `This never happens: ${why}.`);
  }
}

function checkEndings(build: Build, { endings, scoring }: GameRules, steps: Step[]): void {
  const flows = steps.filter((step) => step.do === 'flow');
  const called = new Set(flows.map(({ ending }) => ending));
  const roundsEnd = flows.some(({ action }) => action === 'end_round');
  const unreachable = endings.map(({ id, when, timing }, index) => {
    if (called.has(id)) return false;
    const why = !when
      ? 'it has no condition, and no effect calls it'
      : timing === 'round_end' && !roundsEnd && 'nothing ends a round';
    if (why) build.warn(`endings.${index}`, `This ending is never reached: ${why}.`);
    return Boolean(why);
  });
  if (unreachable.every(Boolean))
    build.warn(
      'endings',
      'This game has no ending that can be reached, so every game stops unfinished at the turn limit.',
    );
  else if (
    typeof scoring.score === 'number' &&
    scoring.tie_breaks.length === 0 &&
    endings.some(({ result }) => result === 'highest_score')
  ) {
    build.warn(
      'scoring.score',
      'The highest score wins, but the score is the same for everyone, so such games are all ties.',
    );
  }
}

function checkCardsAppear(build: Build, { cards, decks }: GameRules, steps: Step[]): void {
  const brought = new Set(
    [...decks.flatMap((deck) => deck.cards), ...steps.filter((step) => step.do === 'create')].map(
      ({ design }) => design,
    ),
  );
  for (const { id, zone } of cards) {
    if (zone === undefined && !brought.has(id))
      build.warn(
        `cards.${id}.zone`,
        'This card never appears: it has no starting zone, is in no deck, and nothing creates it.',
      );
  }
}

/** What can be seen only with the whole game at hand. */
export function checkWholeGame(build: Build, rules: GameRules, source: GameSource): void {
  const steps = allScripts(rules).flatMap((script) => allSteps(script.steps));
  // A part with errors is left out of `rules`, and its absence would raise false alarms.
  const complete = build.errorCount() === 0;
  checkCopies(build, rules);
  const { operations } = inFormula(rules.scoring.score);
  if (operations.some(({ name, argument }) => name === 'player_fact' && argument.fact === 'score'))
    build.error('scoring.score', 'The score cannot be worked out from the score itself.');
  if (!complete) return;
  checkMentions(build, steps);
  checkVerbs(build, rules);
  checkClues(build, rules);
  checkAbilities(build, rules, steps);
  checkEndings(build, rules, steps);
  checkCardsAppear(build, rules, steps);
  checkIdleParts(build, rules, source);
  checkPrices(build, rules);
}
