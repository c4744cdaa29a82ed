import type { RestrictedSpec } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import type { Named } from '../../lab/names';
import { botChoices } from '../lab/bot-choices';

export const targetChoices = ({ cards, verbs }: Definition): Named[] => [
  ...cards.map(({ id, label }) => ({ id: `card:${id}`, label })),
  ...verbs.map(({ id, label }) => ({ id: `verb:${id}`, label: `${label} (verb)` })),
];

/** `target` is one of `targetChoices`. The id is the name that the report shows. */
export function restrictedEntrant(bot: Named, how: 'bar' | 'steer', target: Named): RestrictedSpec {
  const [kind, ...id] = target.id.split(':');
  return {
    id: `${bot.label} ${how === 'bar' ? 'without' : 'favouring'} ${target.label}`,
    bot: bot.id,
    [how]: [{ [kind]: id.join(':') }],
  };
}

/** Whether the game still has the bot, and the card or verb, of an entrant made by `restrictedEntrant`. */
export function canEnter(definition: Definition, { bot, bar = [], steer = [] }: RestrictedSpec): boolean {
  const targets = targetChoices(definition).map(({ id }) => id);
  return (
    botChoices(definition).some(({ id }) => id === bot) &&
    [...bar, ...steer].every((target) => targets.includes(Object.entries(target).flat().join(':')))
  );
}
