import { isObject } from '../../fx/json';
import { compileFx, createBuild, placeAt } from '../build';
import { compileGame, type CompiledGame } from '../compile';
import type { Definition } from '../definition';
import type { Draft } from '../draft';
import { spelledOut } from '../edits/implied';
import { getAt } from '../edits/keys';
import { labelsOf } from '../labels';
import { comparable, findLeaves, keysOf } from './leaves';

/** One side of a comparison: a playable game, with what it takes to word its parts. */
export interface Version extends Pick<CompiledGame, 'summaries' | 'faces'> {
  draft: Draft;
  definition: Definition;
}

/** Throws for a draft with errors; `name` says in the message which one it is. */
export function openVersion(draft: Draft, name: string): Version {
  const { definition, problems, summaries, faces } = compileGame(draft);
  if (definition) return { draft: spelledOut(comparable(draft)), definition, summaries, faces };
  const [{ path, message }] = problems;
  throw new Error(`${name} cannot be played, because it has errors. ${path && `${path}: `}${message}`);
}

const STRUCTURE = ['authored', 'params', 'expr', 'effects', 'steps'];
const WORDING = ['label', 'notes', 'text', 'color', 'image', 'prompt', 'unit', 'shorthand'];
const MOST_LEAVES = 3;
const LONGEST_VALUE = 80;

export const spaced = (id: string): string => id.replaceAll('_', ' ');

/** Any value of a draft in a few words. A formula gets its English. */
export function inWords(value: unknown, draft: Draft): string {
  if (value === undefined || value === null) return 'not set';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return spaced(String(value));
  if (Array.isArray(value)) return value.map((item) => inWords(item, draft)).join(', ') || 'none';
  if (isObject(value) && ('authored' in value || 'expr' in value)) {
    const { text } = compileFx(value, undefined, placeAt(createBuild(labelsOf(draft)), ''));
    if (text && text !== '?') return text;
  }
  const text = Object.entries(value)
    .map(
      ([key, part]) =>
        `${STRUCTURE.includes(key) || key === 'preset' ? '' : `${spaced(key)} `}${inWords(part, draft)}`,
    )
    .join(', ');
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || 'none';
}

export const valueAt = ({ draft }: Version, path: string): unknown => getAt(draft, keysOf(path));

/** The differences under two paths, field by field: for what the English of a rule leaves unsaid. */
export function listLeaves(before: Version, after: Version, from: string, to = from): string {
  const leaves = findLeaves(valueAt(before, from), valueAt(after, to)).filter(
    ({ path }) => !WORDING.includes(keysOf(path).at(-1) ?? ''),
  );
  const parts = leaves.slice(0, MOST_LEAVES).map((leaf) => {
    const name = keysOf(leaf.path).filter((key) => !STRUCTURE.includes(key) && !/^\d+$/.test(key));
    const values = `${inWords(leaf.after, after.draft)} instead of ${inWords(leaf.before, before.draft)}`;
    return name.length === 0 ? values : `${spaced(name.slice(-2).join(' '))} is ${values}`;
  });
  if (leaves.length > MOST_LEAVES) parts.push(`and ${leaves.length - MOST_LEAVES} more`);
  return parts.join('; ');
}
