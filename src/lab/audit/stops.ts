import type { Outcome } from '../../sim/arena';
import type { KernelArena } from '../../sim/kernel-arena';
import { addCount, type Counts } from '../../sim/tally';
import type { AuditExample } from './report';

/** Games that were stopped for one cause. */
export interface Stop {
  key: string;
  /** A turn or an effect that never ends; the cap on turns; or a formula with no answer. */
  cause: 'loop' | 'stall' | 'fault';
  subject: string;
  /** The other cards and verbs in a loop, by label. */
  partners: string[];
  path: string;
  reason: string;
  detail: string;
  fault: Outcome['fault'];
  games: number;
  example: AuditExample;
}

type Cause = Omit<Stop, 'games' | 'example'>;

/** A loop is read from the last third of the turn that was stopped. Its parts are those used at least this often. */
const TAIL = 1 / 3;
const PART_OF_LOOP = 0.1;

/** The cards, or failing that the verbs, that were used again and again, as paths, most used first. */
function findLoop(arena: KernelArena, seed: number, played: readonly number[]): string[] {
  const { cards, verbs, limits } = arena.definition;
  const match = arena.createPosition();
  const tail = Math.ceil(limits.actions_per_turn * TAIL);
  const listed: number[] = [];
  const uses: Counts<string> = new Map();
  match.start(seed);
  played.forEach((action, index) => {
    const verb = match.verbOf(action);
    match.listActions(listed);
    if (index >= played.length - tail && verb >= 0) {
      const design = match.view.designOf(action);
      addCount(uses, design < 0 ? `action_definitions.${verbs[verb].id}` : `cards.${cards[design].id}`);
    }
    match.apply(action);
  });
  const most = Math.max(...uses.values());
  const isCard = (path: string): number => Number(path.startsWith('cards.'));
  return [...uses]
    .filter(([, times]) => times >= Math.max(tail * PART_OF_LOOP, most / 3))
    .sort(([a, first], [b, second]) => isCard(b) - isCard(a) || second - first || (a < b ? -1 : 1))
    .map(([path]) => path);
}

/** Blames a card or rule for an unfinished game. The engine names only the verb of a turn's last action. */
export function stopOf(arena: KernelArena, outcome: Outcome, seed: number, played: readonly number[]): Cause {
  const { reason, detail = '', fault } = outcome;
  const plain = { partners: [], reason, detail, fault };
  if (reason === 'turn_limit')
    return { ...plain, key: reason, cause: 'stall', subject: reason, path: 'endings' };
  const named = fault?.path ?? '';
  const loop = fault?.code === 'action_limit' ? findLoop(arena, seed, played) : [];
  // The parts of one loop are used about equally often, so the first by id stands for them all.
  const [path = named, ...others] = [
    ...loop.filter((part) => part.startsWith('cards.')).sort(),
    ...loop.filter((part) => !part.startsWith('cards.')),
  ];
  const { cards, verbs } = arena.definition;
  const labelOf = (part: string): string => {
    const [section, id] = part.split('.');
    return (section === 'cards' ? cards : verbs).find((entry) => entry.id === id)?.label ?? id;
  };
  const [section, id] = path.split('.');
  const subject = (loop.length === 0 && fault?.subject) || (id && !/^\d+$/.test(id) ? id : section) || reason;
  const cause = reason === 'bad_value' ? 'fault' : 'loop';
  return { ...plain, key: `${cause} ${subject}`, cause, subject, partners: others.map(labelOf), path };
}
