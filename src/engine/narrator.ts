import { capitalize } from '../fx/english';
import type { Definition } from '../game/definition';
import type { Action, Where } from './actions';
import type { GameEvent } from './contract/state';
import { wordFor } from '../game/labels';

type Section = 'cards' | 'zones' | 'trackers' | 'verbs' | 'phases' | 'endings';

const playerName = (player: number): string => `Player ${player + 1}`;

/** `alongside` are the cards of further moves between the same two places, to be told as one. */
export type Narrator = (event: GameEvent, alongside?: readonly (string | null)[]) => string;

/** Puts events into words, with the game's labels. `named` can give the players names; one may be "you". */
export function createNarrator(definition: Definition, named = playerName, you?: number): Narrator {
  const nameOf = (player: number): string => (player === you ? 'you' : named(player));
  const whose = (player?: number): string =>
    player === undefined ? '' : player === you ? 'your ' : `${named(player)}'s `;
  const labels = new Map<Section, Map<string, string>>();
  const label = (section: Section, id: string): string => {
    if (!labels.has(section))
      labels.set(section, new Map(definition[section].map((item) => [item.id, item.label])));
    return labels.get(section)?.get(id) ?? id;
  };
  const card = (id: string | null | undefined): string => (id ? label('cards', id) : 'a card');
  const place = ({ zone, owner }: Where): string => `${whose(owner)}${label('zones', zone)}`;
  const inSpace = (zone?: string, space?: number): string =>
    space === undefined || definition.zones.find(({ id }) => id === zone)?.row?.by ? '' : ` (space ${space})`;
  const cards = (ids: readonly (string | null)[]): string => {
    const counts = new Map<string | null, number>();
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
    const each = [...counts].map(([id, n]) =>
      n === 1 ? card(id) : id ? `${n} × ${card(id)}` : `${n} cards`,
    );
    return each.join(', ');
  };
  const names = (players: number[]): string => players.map(nameOf).join(' and ');

  const subject = (action: Action): string => {
    if (action.card !== undefined) {
      const ability = definition.cards
        .find(({ id }) => id === action.card)
        ?.abilities.find(({ id }) => id === action.ability);
      return `${card(action.card)}${inSpace(action.zone, action.space)}${action.ability ? ` (${ability?.label ?? action.ability})` : ''}`;
    }
    if (action.zone !== undefined) return place({ zone: action.zone, owner: action.owner });
    if (action.player !== undefined) return nameOf(action.player);
    return action.decline ? 'nothing more' : String(action.number ?? action.option ?? '');
  };

  return (event, alongside = []) => {
    switch (event.type) {
      case 'round':
        return `Round ${event.round}`;
      case 'turn':
        return `Turn ${event.turn}: ${nameOf(event.player)}`;
      case 'phase':
        return `Phase: ${label('phases', event.phase)}`;
      case 'action': {
        const what = event.label ?? subject(event.action);
        if (event.raisedBy !== undefined)
          return `${nameOf(event.player)} ${event.player === you ? 'pick' : 'picks'} ${what || 'in secret'} for ${event.raisedBy}`;
        return `${nameOf(event.player)}: ${label('verbs', event.action.type)}${what && `, ${what}`}`;
      }
      case 'move':
        return `${cards([event.card, ...alongside])} ${alongside.length > 0 ? 'go' : 'goes'} from ${place(event.from)} to ${place(event.to.owner === event.from.owner ? { zone: event.to.zone } : event.to)}${alongside.length > 0 ? '' : inSpace(event.to.zone, event.space)}`;
      case 'create':
        return `${card(event.card)} is made in ${place(event.to)}`;
      case 'reveal':
        return `${card(event.card)} in ${place(event.in)} is shown to ${event.seenBy ? names(event.to) : 'everyone'}`;
      case 'tell': {
        const { have, attribute, value } = event;
        const count = have.length === 1 ? '1 card' : `${have.length || 'No'} cards`;
        return `${count} in ${place(event.in)} ${have.length === 1 ? 'has' : 'have'} the ${attribute.replaceAll('_', ' ')} ${value ?? 'none'}`;
      }
      case 'mark': {
        const states = [
          ...event.tags,
          ...(event.copyOf ? [`a copy of ${card(event.copyOf)}`] : []),
          ...(event.attached ? ['attached'] : []),
          ...(event.targets ? ['aimed at its target'] : []),
        ];
        return `${card(event.card)} is ${states.length > 0 ? `now ${states.join(', ').replaceAll('_', ' ')}` : 'back to normal'}`;
      }
      case 'shuffle':
        return `${place(event)} is shuffled`;
      case 'adjust': {
        const holder = event.card === undefined ? whose(event.owner) : `${card(event.card)}'s `;
        const word = wordFor(
          definition.trackers.find(({ id }) => id === event.tracker),
          event.value,
        );
        if (word) return `${holder}${label('trackers', event.tracker)}: ${word}`;
        return `${holder}${label('trackers', event.tracker)} ${event.change > 0 ? '+' : ''}${event.change}, now ${event.value}`;
      }
      case 'eliminated':
        return `${nameOf(event.player)} ${event.player === you ? 'are' : 'is'} out`;
      case 'end': {
        if (event.detail !== undefined) return `The game stops unfinished. ${event.detail}`;
        const winners =
          event.winners.length === 0
            ? 'Nobody wins'
            : `${capitalize(names(event.winners))} ${event.winners.length > 1 || event.winners[0] === you ? 'win' : 'wins'}`;
        return `The game ends (${label('endings', event.reason).replaceAll('_', ' ')}). ${winners}`;
      }
    }
  };
}

const INDENTS: Partial<Record<GameEvent['type'], string>> = {
  round: '',
  turn: '',
  end: '',
  phase: '  ',
  action: '  ',
};

export function formatLog(definition: Definition, history: readonly GameEvent[]): string {
  const narrate = createNarrator(definition);
  return history.map((event) => `${INDENTS[event.type] ?? '    '}${narrate(event)}`).join('\n');
}
