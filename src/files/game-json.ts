import { findTooDeep } from '../fx/json';
import { canonicalGame, exportGame } from '../game/canonical';
import { readDraft, type Draft } from '../game/draft';
import { authoredOnly } from '../game/edits/authored';
import { LIMITS } from '../game/limits';
import { parseJsonFile } from './json';
import { unquoteNumbers } from './quoted-numbers';
import { refuse, refuseOver, refuseOversizedGame, type Refusal } from './refusal';
import { decodeText } from './text';

export type GameFileResult = { ok: true; draft: Draft } | Refusal;

const PICTURE = /"data:image\\?\/\w+;base64,[^"]*"/g;

/** The game and its pictures each have a limit. They are told apart without parsing, so that refusing is quick. */
export function refuseLargeGame(input: Uint8Array | string): Refusal | null {
  const bytes = typeof input === 'string' ? new Blob([input]).size : input.length;
  const tooLarge = refuseOversizedGame(bytes);
  if (tooLarge || bytes <= LIMITS.fileBytes) return tooLarge;
  const text = decodeText(input);
  const bare = text.replace(PICTURE, '""');
  if (bare.length === text.length) return refuseOver(LIMITS.fileBytes, bytes);
  return (
    refuseOver(LIMITS.fileBytes, new Blob([bare]).size, 'Without its pictures the file is') ??
    refuseOver(LIMITS.pictureBytes, text.length - bare.length, 'The pictures are')
  );
}

/** The canonical file; or, where indents and compiled halves would take it past a limit, the game without them. */
export function makeGameFile(draft: Draft): string {
  const text = exportGame(draft);
  const fits = !refuseLargeGame(text) && !findTooDeep(JSON.parse(text));
  return fits ? text : `${JSON.stringify(authoredOnly(canonicalGame(draft)))}\n`;
}

/** Refuses only what is unreadable, foreign, oversized or newer; a game with errors is still a draft. */
export function parseGameFile(input: Uint8Array | string): GameFileResult {
  const json = refuseLargeGame(input) ?? parseJsonFile(input, () => null);
  if (!json.ok) return json;
  const quoted = readDraft(json.value);
  // Read again, because copies that were in quotes now count against the limit.
  const read = quoted.ok ? readDraft(unquoteNumbers(quoted.draft)) : quoted;
  if (read.ok) return { ok: true, draft: read.draft };
  const { path, message } = read.problem;
  return refuse(path ? `${path}: ${message}` : message);
}
