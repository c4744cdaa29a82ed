import { readDraft, type Draft } from '../game/draft';
import { parseJsonFile } from './json';
import { unquoteNumbers } from './quoted-numbers';
import { refuse, type Refusal } from './refusal';

export type GameFileResult = { ok: true; draft: Draft } | Refusal;

/** Refuses only what is unreadable, foreign, oversized or newer; a game with errors is still a draft. */
export function parseGameFile(input: Uint8Array | string): GameFileResult {
  const json = parseJsonFile(input);
  if (!json.ok) return json;
  const quoted = readDraft(json.value);
  if (quoted.ok) unquoteNumbers(quoted.draft);
  // Read again, because copies that were in quotes now count against the limit.
  const read = quoted.ok ? readDraft(quoted.draft) : quoted;
  if (read.ok) return { ok: true, draft: read.draft };
  const { path, message } = read.problem;
  return refuse(path ? `${path}: ${message}` : message);
}
