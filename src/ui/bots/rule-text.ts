import { labelFromId } from '../../fx/context';
import { PLAYER_ENGLISH } from '../../fx/expr';
import { own } from '../../fx/json';
import { compileFx, NO_NAMES, type Build } from '../../game/build';
import { asObject, asText } from '../../game/edits/keys';

/** One rule of a priority list as a line: "Buy: Gold, while it owns fewer than 2." */
export function describeRule(rule: unknown, context: Build): string {
  const { verb, choice, card, ability, option, player, max_owned, when } = asObject(rule);
  const { design: cards, verb: verbs } = context.labels;
  const label = (id: unknown): string => cards.get(asText(id)) ?? labelFromId(asText(id));
  const verbLabel = (id: unknown): string | undefined => verbs.get(asText(id));
  if (verb === undefined && choice === undefined) return 'Choose a verb, or a choice.';

  const action =
    choice === undefined
      ? (verbLabel(verb) ?? label(verb))
      : `When ${verbLabel(choice) ?? label(choice)} asks`;
  const picks = [card, ability].filter((id) => id !== undefined).map(label);
  if (option !== undefined)
    picks.push(typeof option === 'string' ? labelFromId(option) : JSON.stringify(option));
  if (choice !== undefined && picks.length === 0 && player === undefined) picks.push('the first on offer');
  const clauses = [picks.length > 0 ? `${action}: ${picks.join(', ')}` : action];
  if (player !== undefined)
    clauses.push(`aimed at ${own<string>(PLAYER_ENGLISH, asText(player)) ?? asText(player)}`);
  if (typeof max_owned === 'number')
    clauses.push(max_owned === 1 ? 'if it owns none' : `if it owns fewer than ${max_owned}`);
  if (when !== undefined) {
    const { text } = compileFx(when, 'condition', { context, path: '', names: NO_NAMES, forBots: true });
    clauses.push(`only while ${text}`);
  }
  return `${clauses.join(', ')}.`;
}
