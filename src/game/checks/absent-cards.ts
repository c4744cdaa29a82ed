// Triggered abilities whose card is never where it would hear its event.
import { listOf } from '../../fx/english';
import { show } from '../../fx/json';
import { passesAsPrinted } from '../attribute-values';
import type { Build } from '../build';
import type { Ability, Design, GameRules } from '../definition';
import type { Step } from '../steps';

/** The zones that a player's every turn ends by clearing of the design. */
function sweptZones({ phases }: GameRules, design: Design): string[] {
  const last = phases.findLastIndex(({ automatic }) => !automatic);
  const steps = phases
    .slice(Math.max(last, 0))
    .flatMap(({ automatic, on_enter, on_exit }) => [...(automatic ? on_enter.steps : []), ...on_exit.steps]);
  const moves = steps.filter((step) => step.do === 'move');
  const swept = moves.flatMap(({ cards }) =>
    typeof cards === 'object' &&
    cards.count === undefined &&
    !cards.owner &&
    passesAsPrinted(design, cards.where)
      ? (cards.zones ?? [])
      : [],
  );
  return swept.filter((zone) => !moves.some(({ to }) => to === zone));
}

/** Gives a test that says why a design is never in place for one of its triggers. */
export function absenceTest(
  { label }: Build,
  rules: GameRules,
  steps: Step[],
): (design: Design, ability: Ability) => string | undefined {
  const entered = new Set([
    ...steps.flatMap((step) => (step.do !== 'reveal' && 'to' in step ? step.to : [])),
    ...rules.zones.flatMap(({ id, refill, recycle }) => ((refill ?? recycle) ? id : [])),
    ...rules.decks.map(({ zone }) => zone),
  ]);
  // A zone that a player chooses could be any.
  const goesAnywhere = [...entered].some((zone) => zone.startsWith('$') && zone !== '$home');
  return (design, ability) => {
    if (ability.kind !== 'triggered' || ability.self || goesAnywhere) return undefined;
    const zones = ability.zones ?? rules.zones.flatMap(({ id, in_play }) => (in_play ? id : []));
    const where = listOf(
      zones.map((zone) => show(label('zone', zone))),
      'or',
    );
    const reached = zones.filter((zone) => entered.has(zone) || design.zone === zone);
    if (reached.length === 0) return `the card never comes to ${where}`;
    const { event, by = '' } = ability.on;
    const isBetweenTurns =
      ['turn_start', 'turn_end'].includes(event) ||
      (['opponents', 'others'].includes(by) && ['play', 'action'].includes(event));
    const swept = isBetweenTurns && !reached.includes(design.zone ?? '') ? sweptZones(rules, design) : [];
    return reached.every((zone) => swept.includes(zone))
      ? `the card leaves ${where} as each turn ends, before that happens`
      : undefined;
  };
}
