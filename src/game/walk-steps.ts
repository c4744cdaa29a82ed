import type { GameRules, Script } from './definition';

/** Every script of a game. One that a type or keyword gives to many cards comes once. */
export function allScripts(rules: GameRules): Script[] {
  const holders = [
    ...rules.verbs,
    ...rules.triggers,
    ...new Set(rules.cards.flatMap(({ abilities }) => abilities)),
  ];
  const phases = rules.phases.flatMap(({ on_enter, on_exit }) => [on_enter, on_exit]);
  return [rules.setup, rules.round_setup, ...phases, ...holders.map(({ script }) => script)];
}
