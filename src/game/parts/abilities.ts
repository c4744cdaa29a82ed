import { capitalize } from '../../fx/english';
import { withoutUndefined } from '../../fx/json';
import { cardNames, checkIds, compileFx, named, placeAt, type Build } from '../build';
import type { Ability, Script } from '../definition';
import { abilityIds } from '../labels';
import { LIMITS } from '../limits';
import type { AbilitySource } from '../schema/file';
import { compileCondition, compileCosts, compileEvent, compileScript } from './script';

export interface DescribedAbility {
  ability: Ability;
  text: string;
}

export const ON_A_CARD = cardNames('source', 'host');
const IN_A_TRIGGER = cardNames('source', 'host', 'event');

/** What each kind adds to an ability, and the clauses that go before its effects in the card's text. */
type Details = [details: object, clauses: string[]];

const FIELDS_OF_KIND: Record<Ability['kind'], string[]> = {
  played: [],
  activated: ['requires', 'costs'],
  triggered: ['on', 'if', 'zones'],
  passive: ['zones'],
};

function activated(build: Build, source: AbilitySource, path: string): Details {
  const requires = compileCondition(build, source.requires, `${path}.requires`, ON_A_CARD);
  const { costs, text } = compileCosts(build, source.costs, `${path}.costs`, ON_A_CARD);
  const place = placeAt(build, `${path}.uses_per_turn`, ON_A_CARD);
  const uses = source.uses_per_turn === 'unlimited' ? null : compileFx(source.uses_per_turn, 'number', place);
  if (typeof uses?.expr === 'number' && (uses.expr < 0 || uses.expr > LIMITS.abilityUses)) {
    build.error(place.path, `Uses per turn are from 0 to ${LIMITS.abilityUses}, or "unlimited".`);
  }
  const often =
    uses === null ? 'as often as you like' : uses.expr === 1 ? 'once a turn' : `${uses.text} times a turn`;
  return [
    { requires: requires.expr, costs, uses_per_turn: uses && uses.expr },
    [often, requires.text && `if ${requires.text}`, text && `pay ${text}`],
  ];
}

function whereItWorks(build: Build, { zones }: AbilitySource, path: string): string {
  zones?.forEach((zone, index) => build.refer('zone', zone, `${path}.zones.${index}`));
  return zones ? `while this is in ${zones.map((zone) => build.label('zone', zone)).join(' or ')}` : '';
}

function triggered(build: Build, source: AbilitySource, path: string): Details {
  const { on, text } = compileEvent(build, source.on, `${path}.on`, IN_A_TRIGGER, source.self);
  const condition = compileCondition(build, source.if, `${path}.if`, IN_A_TRIGGER);
  return [
    { on, self: source.self, zones: source.zones, if: condition.expr },
    [`when ${text}`, whereItWorks(build, source, path), condition.text && `if ${condition.text}`],
  ];
}

function passive(build: Build, source: AbilitySource, path: string, script: Script): Details {
  if (script.steps.some((step) => step.do !== 'watch')) {
    build.error(
      script.path,
      'A passive ability can hold only lasting effects: a modifier, a protection, a redirect or a trigger.',
    );
  }
  const holdsAnywhere = script.steps.every((step) => step.do === 'watch' && step.cards === '$source');
  const where = whereItWorks(build, source, path) || (holdsAnywhere ? '' : 'while this is in play');
  return [{ zones: source.zones }, [where]];
}

const DETAILS: Record<Ability['kind'], typeof passive> = {
  played: () => [{}, []],
  activated,
  triggered,
  passive,
};

function compileAbility(
  build: Build,
  source: AbilitySource & { id: string },
  path: string,
): DescribedAbility {
  const { kind, id, label, shorthand } = source;
  for (const key of ['requires', 'costs', 'on', 'if', 'zones']) {
    if ([source[key] ?? []].flat().length > 0 && !FIELDS_OF_KIND[kind].includes(key)) {
      build.warn(`${path}.${key}`, `This is ignored, because the ability's kind is "${kind}".`);
    }
  }
  const effects = compileScript(
    build,
    source.effects,
    `${path}.effects`,
    kind === 'triggered' ? IN_A_TRIGGER : ON_A_CARD,
  );
  const [details, clauses] = DETAILS[kind](build, source, path, effects.script);
  const conditions = shorthand && label ? '' : clauses.filter(Boolean).join(', ');
  const lead = label && conditions ? `${label} (${conditions})` : label || capitalize(conditions);
  const ability = withoutUndefined({
    ...named(id, source),
    kind,
    script: effects.script,
    ...details,
  }) as Ability;
  return { ability, text: source.text ?? (lead ? `${lead}: ${effects.text}` : effects.text) };
}

/** `prefix` starts the ids of those that have none. */
export function compileAbilities(
  build: Build,
  sources: AbilitySource[],
  path: string,
  prefix = '',
): DescribedAbility[] {
  const ids = abilityIds(sources, prefix);
  const identified = sources.map((source, index) => ({ ...source, id: ids[index] }));
  checkIds(build, identified, path);
  return identified.flatMap((source, index) => {
    if (!build.labels.ability.has(source.id))
      build.labels.ability.set(source.id, named(source.id, source).label);
    return compileAbility(build, source, `${path}.${index}`);
  });
}
