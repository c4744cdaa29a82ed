import { capitalize } from '../../fx/english';
import type { Field } from '../../fx/fields';
import { own } from '../../fx/json';
import { fillZones } from '../../fx/wording/nouns';
import { cardNames, checkIds, named, placeAt, type Build } from '../build';
import type { Ability } from '../definition';
import { ABILITY_FIELDS } from '../format/cards';
import type { AbilitySource } from '../format/sections';
import { abilityIds } from '../labels';
import { LIMITS } from '../limits';
import { compileFields } from './fields';

export interface DescribedAbility {
  ability: Ability;
  text: string;
}

export const ON_A_CARD = cardNames('source', 'host');
const IN_A_TRIGGER = cardNames('source', 'host', 'event');

/** The fields that an ability of its kind has. It is warned of any other that is filled in. */
function ofItsKind(build: Build, source: AbilitySource, path: string): Partial<AbilitySource> {
  const kept = Object.entries<Field>(ABILITY_FIELDS).flatMap(([key, { when, required, type }]) => {
    const value = own<unknown>(source, key);
    if (when?.(source) ?? true) return value !== undefined || required ? [[key, value]] : [];
    if (type !== 'flag' && type !== 'uses' && [value ?? []].flat().length > 0)
      build.warn(`${path}.${key}`, `This is ignored, because the ability's kind is "${source.kind}".`);
    return [];
  });
  return Object.fromEntries(kept);
}

function checkAbility(build: Build, { kind, script, uses_per_turn: uses }: Ability, path: string): void {
  if (typeof uses === 'number' && (uses < 0 || uses > LIMITS.abilityUses)) {
    build.error(
      `${path}.uses_per_turn`,
      `Uses per turn are from 0 to ${LIMITS.abilityUses}, or "unlimited".`,
    );
  }
  if (kind === 'passive' && script.steps.some((step) => step.do !== 'watch')) {
    build.error(
      script.path,
      'A passive ability can hold only lasting effects: a modifier, a protection, a redirect or a trigger.',
    );
  }
}

/** What goes before an ability's effects in the card's text. */
function clausesOf(build: Build, ability: Ability, texts: Partial<Record<string, string>>): string {
  const { kind, zones, script, uses_per_turn: uses } = ability;
  const often =
    uses === null
      ? 'as often as you like'
      : uses === 1
        ? 'once a turn'
        : `${texts.uses_per_turn} times a turn`;
  const holdsAnywhere = script.steps.every((step) => step.do === 'watch' && step.cards === '$source');
  const condition = texts.if ?? texts.requires;
  const clauses = [
    kind === 'announced' && 'as you play this',
    kind === 'activated' && often,
    kind === 'triggered' && `when ${texts.on}`,
    zones && `while this is in ${fillZones(zones, build, 'or').placed}`,
    kind === 'passive' && !zones && !holdsAnywhere && 'while this is in play',
    condition && `if ${condition}`,
    texts.costs && `pay ${texts.costs}`,
  ];
  return clauses.filter(Boolean).join(', ');
}

function compileAbility(
  build: Build,
  source: AbilitySource & { id: string },
  path: string,
): DescribedAbility {
  const { kind, id, label, shorthand } = source;
  const place = placeAt(
    { ...build, isStanding: kind === 'passive' },
    path,
    kind === 'triggered' ? IN_A_TRIGGER : ON_A_CARD,
  );
  const { values, texts } = compileFields(ABILITY_FIELDS, ofItsKind(build, source, path), place);
  const { effects: script, ...details } = values;
  const ability = { ...named(id, source), script, ...details } as Ability;
  checkAbility(build, ability, path);
  // With wording of its own, an empty ability prints a rule that is applied elsewhere.
  if (source.effects.length === 0 && !source.text)
    build.warn(script.path, 'This ability does nothing: it has no effects.');
  const conditions = shorthand && label ? '' : clausesOf(build, ability, texts);
  const lead = label && conditions ? `${label} (${conditions})` : label || capitalize(conditions);
  return { ability, text: source.text ?? `${lead && `${lead}: `}${texts.effects}` };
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
