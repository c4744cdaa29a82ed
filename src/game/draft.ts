import { isObject, show, type JsonObject } from '../fx/json';
import { findBrokenLimit } from './limits';
import { FORMAT_VERSION, migrate } from './migrations';
import { errorAt, type Problem } from './problems';

/** A game file as editors and the store hold it. Any part may be invalid. */
export interface Draft {
  format_version?: number;
  [key: string]: unknown;
}

export type DraftResult = { ok: true; draft: Draft } | { ok: false; problem: Problem };

const TELLING_KEYS = ['label', 'players', 'zones', 'trackers', 'cards', 'phases', 'action_definitions'];

function refuse(path: string, message: string): DraftResult {
  return { ok: false, problem: errorAt(path, message) };
}

function looksLikeGame(file: JsonObject): boolean {
  if (file.format_version === undefined) return isObject(file.zones) && isObject(file.cards);
  return Object.keys(file).length === 1 || TELLING_KEYS.some((key) => key in file);
}

/** Verbs at the top level win; any others then stay where they are. */
function liftVerbs(file: JsonObject): JsonObject {
  const { game_meta: meta, ...rest } = file;
  if (!isObject(meta) || !('action_definitions' in meta) || 'action_definitions' in file) return file;
  const { action_definitions, ...otherMeta } = meta;
  const kept = Object.keys(otherMeta).length > 0 ? { game_meta: otherMeta } : {};
  return { ...rest, action_definitions, ...kept };
}

/** Refuses only what is foreign, oversized or newer. Everything else is for `compileGame` to report. */
export function readDraft(json: unknown): DraftResult {
  if (!isObject(json)) {
    return refuse('', `This is not a Verb Forge game: it holds ${show(json)}, not an object.`);
  }
  const stated = json.format_version ?? 1;
  const version = typeof stated === 'string' && /^\d+$/.test(stated) ? Number(stated) : stated;
  if (!looksLikeGame(json)) {
    const lacks = 'format_version' in json ? 'zones or cards' : '"format_version"';
    return refuse('', `This is not a Verb Forge game: it has no ${lacks}.`);
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    const message = `This is not a Verb Forge game: "format_version" is ${show(version)}, not a whole number from 1.`;
    return refuse('format_version', message);
  }
  if (version > FORMAT_VERSION) {
    const message = `This game is in format version ${version}, from a newer Verb Forge; this one reads up to version ${FORMAT_VERSION}. Update Verb Forge to open it.`;
    return refuse('format_version', message);
  }
  const file = liftVerbs(json);
  const problem = findBrokenLimit(file);
  return problem ? { ok: false, problem } : { ok: true, draft: migrate(file, version) };
}
