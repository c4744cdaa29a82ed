import { isObject } from '../../fx/json';
import { ownIdOf } from '../../fx/slots';
import { levelOf } from '../../fx/value';
import { BUILT_IN } from '../catalog';
import type { Draft } from '../draft';
import { asText, mapParts } from './keys';

const COMPILED_HALVES = ['expr', 'steps', 'offer'];
const stripped = new WeakMap<object, object>();

function hasKnownPreset(authored: unknown): boolean {
  if (!isObject(authored) || levelOf(authored) !== 'formula') return false;
  if (ownIdOf(asText(authored.preset)) !== undefined) return true;
  return Object.values(BUILT_IN).some((catalog) => catalog.has(asText(authored.preset)));
}

function strip(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const known = stripped.get(value);
  if (known) return known;
  let result = mapParts(value, strip) as object;
  if (isObject(result) && hasKnownPreset(result.authored) && COMPILED_HALVES.some((key) => key in result)) {
    result = Object.fromEntries(Object.entries(result).filter(([key]) => !COMPILED_HALVES.includes(key)));
  }
  stripped.set(value, result).set(result, result);
  return result;
}

/**
 * The draft without the compiled halves that its presets give, which any edit could leave stale. Export
 * makes them afresh. The half beside an unknown preset stays, since nothing else says what it meant.
 */
export const authoredOnly = (draft: Draft): Draft => strip(draft) as Draft;
