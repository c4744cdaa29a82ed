import { capitalize } from '../../fx/english';
import { isObject, own, show } from '../../fx/json';
import { catalogsOf, type Catalogs } from '../catalog';
import type { Draft } from '../draft';
import { authoredOnly } from '../edits/authored';
import { editSpelledOut, spelledOut } from '../edits/implied';
import { getAt, setAt } from '../edits/keys';
import { comparable, keysOf } from './leaves';
import { spaced } from './version';

/** A number that the file spells out, and so can be varied. */
export interface NumberField {
  path: string;
  /** What it belongs to: "Card: Smithy". */
  group: string;
  /** "Cost", or "Draw cards › Cards". */
  label: string;
  value: number;
}

const SECTIONS = new Map([
  ['trackers', 'Tracker'],
  ['setup', 'Setup'],
  ['round_setup', 'Round setup'],
  ['phases', 'Phase'],
  ['zones', 'Zone'],
  ['options', 'Option'],
  ['action_definitions', 'Verb'],
  ['triggers', 'Rule'],
  ['endings', 'Ending'],
  ['scoring', 'Scoring'],
  ['decks', 'Deck'],
  ['card_types', 'Card type'],
  ['keywords', 'Keyword'],
  ['own_presets', 'Preset'],
  ['cards', 'Card'],
]);
const UNNAMED = ['setup', 'round_setup', 'scoring'];
const STRUCTURE = ['authored', 'params', 'expr', 'effects', 'steps', 'attributes', 'abilities', 'from_sheet'];

function nameOf(key: string, value: unknown): string {
  const { label, id, preset, do: step } = isObject(value) ? value : ({} as Record<string, unknown>);
  const given = [label, preset, step, id].find((name) => typeof name === 'string');
  return spaced(given ?? (STRUCTURE.includes(key) ? '' : key));
}

type Slots = Record<string, { label: string }>;

function presetOf(
  value: unknown,
  { formula, effect, verb }: Catalogs,
): { label: string; slots: Slots } | undefined {
  if (!isObject(value) || typeof value.preset !== 'string') return undefined;
  const { level, preset: id } = value;
  return level === 'formula' ? formula.get(id) : (effect.get(id) ?? verb.get(id));
}

/** Presets and their `slots` go by the names that the forms give them. */
function* numbersIn(
  catalogs: Catalogs,
  value: unknown,
  path: string,
  names: string[],
  slots?: Slots,
): Generator<Omit<NumberField, 'group'>> {
  if (typeof value === 'number') yield { path, label: names.map(capitalize).join(' › '), value };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    if (key === 'from_sheet' || key.includes('.')) continue;
    const named =
      presetOf(part, catalogs) ?? (slots && !STRUCTURE.includes(key) ? own(slots, key) : undefined);
    const name = named?.label ?? nameOf(Array.isArray(value) ? '' : key, part);
    const inner = key === 'params' ? presetOf(value, catalogs)?.slots : undefined;
    yield* numbersIn(catalogs, part, `${path}.${key}`, name ? [...names, name] : names, inner);
  }
}

/** Every number in the rules, starting values first and cards last. */
export function listNumbers(draft: Draft): NumberField[] {
  const game = spelledOut(comparable(draft));
  const catalogs = catalogsOf(game);
  return [...SECTIONS].flatMap(([section, noun]) => {
    const part = own(game, section);
    const inGroup = (group: string, value: unknown, path: string): NumberField[] =>
      [...numbersIn(catalogs, value, path, [])].map((field) => ({ ...field, group }));
    if (UNNAMED.includes(section)) return inGroup(noun, part, section);
    return Object.entries(part ?? {}).flatMap(([key, entry]) =>
      inGroup(`${noun}: ${capitalize(nameOf(key, entry))}`, entry, `${section}.${key}`),
    );
  });
}

/** Throws unless the draft has a plain number at `path`. */
export function numberFieldAt(draft: Draft, path: string): NumberField {
  const fields = listNumbers(draft);
  const field = fields.find((other) => other.path === path);
  if (field) return field;
  const found = getAt(draft, keysOf(path));
  const keys = keysOf(path);
  const near = keys
    .map((_, cut) =>
      fields.filter((other) => other.path.startsWith(keys.slice(0, keys.length - cut).join('.'))),
    )
    .find((some) => some.length > 0);
  const hint = near
    ? ` Numbers near it: ${near
        .slice(0, 6)
        .map((other) => other.path)
        .join(', ')}.`
    : '';
  throw new Error(`${path} holds ${show(found)}, not a plain number of the rules.${hint}`);
}

/** The compiled halves are dropped, since the edit could leave them stale. */
export const withValues = (draft: Draft, values: { path: string; value: unknown }[]): Draft =>
  editSpelledOut(authoredOnly(draft), (shown) =>
    values.reduce((game, { path, value }) => setAt(game, keysOf(path), value), shown),
  );

export const withValue = (draft: Draft, path: string, value: unknown): Draft =>
  withValues(draft, [{ path, value }]);

export const withoutVerb = (draft: Draft, id: string): Draft =>
  withValue(draft, `action_definitions.${id}.enabled`, false);
