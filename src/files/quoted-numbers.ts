import { entriesOf, isObject, own, type JsonObject } from '../fx/json';
import { compileGame } from '../game/compile';
import type { Draft } from '../game/draft';

const QUOTED = /^\s*(-?(0|[1-9]\d{0,14})(\.\d{1,14})?|true|false)\s*$/;
const MOST_ROUNDS = 20;

const isQuoted = (value: unknown): value is string => typeof value === 'string' && QUOTED.test(value);
const isQuotedNumber = (value: unknown): value is string => isQuoted(value) && /\d/.test(value);

const holdsQuoted = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(holdsQuoted) : isQuoted(value);

/** An attribute may be text, so only one that is a number on every card counts as a number. */
function unquoteAttributes(draft: Draft): void {
  const tables = [draft.cards, draft.card_types, draft.keywords]
    .flatMap(entriesOf)
    .flatMap(([, entry]) => (isObject(entry) && isObject(entry.attributes) ? [entry.attributes] : []));
  const all = tables.flatMap((table) =>
    Object.entries(table).map(([name, value]) => ({ table, name, value })),
  );
  const texts = new Set(
    all.filter(({ value }) => typeof value === 'string' && !isQuotedNumber(value)).map(({ name }) => name),
  );
  for (const { table, name, value } of all)
    if (isQuotedNumber(value) && !texts.has(name)) table[name] = Number(value);
}

function placeAt(draft: Draft, path: string): { parent: JsonObject; key: string } | undefined {
  const keys = path.split('.');
  const key = keys.pop()!;
  const parent = keys.reduce<unknown>(
    (part, step) => (typeof part === 'object' && part ? own(part as JsonObject, step) : undefined),
    draft,
  );
  return typeof parent === 'object' && parent ? { parent: parent as JsonObject, key } : undefined;
}

/**
 * Turns `"3"` into 3 and `"true"` into true, in place, wherever the compiler refuses the text and takes the
 * value. So a label or an id that looks like a number stays text.
 */
export function unquoteNumbers(draft: Draft): void {
  if (!holdsQuoted(draft)) return;
  unquoteAttributes(draft);
  const tried = new Map<string, () => void>();
  const errorPaths = (): string[] =>
    compileGame(draft).problems.flatMap(({ severity, path }) => (severity === 'error' ? path : []));
  let paths = errorPaths();
  // One error can hide another, and only so many are listed at a time.
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = tried.size;
    for (const path of paths) {
      const place = placeAt(draft, path);
      const text = place && own(place.parent, place.key);
      if (!place || !isQuoted(text)) continue;
      place.parent[place.key] = JSON.parse(text);
      tried.set(path, () => (place.parent[place.key] = text));
    }
    if (tried.size === before) break;
    paths = errorPaths();
  }
  for (const path of paths) tried.get(path)?.();
}
