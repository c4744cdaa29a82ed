import { z } from 'zod';
import type { Action } from '../engine/contract';
import type { Edit } from '../engine/tools';
import { ENGINE_REVISION } from '../engine/revision';
import type { Setup } from '../engine/setup';
import { isObject } from '../fx/json';
import type { Draft } from '../game/draft';
import { hashOf } from '../fx/hash';
import { hashParts } from '../game/hash';
import { positionSchema, type SavedPosition } from '../game/rule-tests';
import { summarizeDraft } from '../game/summary';
import { parseJsonFile } from './json';
import { refuse, type Refusal } from './refusal';

const FORMAT = 'verb-forge-replay';
const FORMAT_VERSION = 1;

/** A player's action, or a change made by hand in designer's mode. */
export type Move = Action | Edit;

export const isEdit = (move: Move): move is Edit => 'edit' in move;

/** All that it takes to play one game again. */
export interface Replay {
  /** The version of the game: `rules` is the hash of its rules. */
  game: { label: string; rules: string };
  setup: Setup;
  seed: number;
  /** Where it began, if not with the deal. */
  position?: SavedPosition;
  /** A bot's name, or null for a person. */
  seats: (string | null)[];
  actions: Move[];
  /** How it ended when it was played. */
  result?: { winners: number[]; reason: string };
}

export const versionOf = (draft: Draft): Replay['game'] => ({
  label: summarizeDraft(draft).label,
  rules: hashParts(draft).rules,
});

/** The key of an unfinished game that is set aside. The same moves have the same key, so none is kept twice. */
export const asideId = (gameId: string, { game, setup, seed, seats, actions, position }: Replay): string =>
  `aside/${hashOf([game.rules, setup, seed, seats, actions, ...(position ? [position] : [])])}/${gameId}`;

const index = z.int().min(0);
const where = z.object({ zone: z.string(), owner: index.optional() });

const action = z.object({
  type: z.string(),
  ...where.partial().shape,
  card: z.string().nullable().optional(),
  position: index.optional(),
  space: index.optional(),
  ability: z.string().optional(),
  player: index.optional(),
  number: z.number().optional(),
  option: z.string().optional(),
  decline: z.literal(true).optional(),
});

const edit = z.discriminatedUnion('edit', [
  z.object({
    edit: z.literal('tracker'),
    tracker: z.string(),
    value: z.int32(),
    player: index.optional(),
    cardId: index.optional(),
  }),
  z.object({
    edit: z.literal('card'),
    to: where,
    design: z.string().optional(),
    cardId: index.optional(),
    shown: z.boolean().optional(),
    space: index.optional(),
  }),
]);

const replaySchema = z.object({
  game: z.object({ label: z.string(), rules: z.string() }),
  setup: z.object({
    players: index.optional(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
    decks: z.array(z.string()).optional(),
  }),
  seed: z.int(),
  position: positionSchema.optional(),
  seats: z.array(z.string().nullable()).min(1),
  actions: z.array(z.union([action, edit], 'this is neither an action nor a change by hand')),
  result: z.object({ winners: z.array(index), reason: z.string() }).optional(),
});

/** One move to a line, so that two replays can be compared as text. */
export function makeReplayFile({ actions, ...rest }: Replay): string {
  const head = { format: FORMAT, format_version: FORMAT_VERSION, engine: ENGINE_REVISION, ...rest };
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const moves = actions.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${fields.join('')}  "actions": [${moves.join(',')}\n  ]\n}\n`;
}

/** Checks the shape alone. Whether the moves fit a game shows when they are played. */
export function parseReplayFile(input: Uint8Array | string): { ok: true; replay: Replay } | Refusal {
  const json = parseJsonFile(input);
  if (!json.ok) return json;
  const { value } = json;
  if (!isObject(value) || value.format !== FORMAT) {
    const hint =
      isObject(value) && 'cards' in value ? ' It looks like a game: import it in the library.' : '';
    return refuse(`This is not a Verb Forge replay.${hint}`);
  }
  if (Number(value.format_version) > FORMAT_VERSION)
    return refuse('This replay was made by a newer Verb Forge. Update this one to open it.');

  const parsed = replaySchema.safeParse(value);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    const place = path[0] === 'actions' && path.length > 1 ? `Move ${Number(path[1]) + 1}` : path.join('.');
    return refuse(`${place}: ${message}.`);
  }
  const { setup, seats } = parsed.data;
  const players = setup.players ?? seats.length;
  if (players !== seats.length) return refuse(`seats: there are ${seats.length}, for ${players} players.`);
  return { ok: true, replay: { ...parsed.data, setup: { ...setup, players } } };
}
