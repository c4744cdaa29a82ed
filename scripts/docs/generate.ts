import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { EFFECT_GROUPS, EFFECT_PRESETS, VERB_GROUPS, VERB_PRESETS } from '../../src/game/catalog';
import { fieldTables, offerTables, operatorTable, sharedTables, stepTables } from './fields';
import { builtInVerbTable, fxPresets, groupedPresets } from './presets';

export const GENERATORS: Record<string, () => string> = {
  verbs: () => groupedPresets(VERB_PRESETS, VERB_GROUPS),
  'built-in verbs': builtInVerbTable,
  effects: () => groupedPresets(EFFECT_PRESETS, EFFECT_GROUPS),
  'fx numbers': () => fxPresets('number'),
  'fx conditions': () => fxPresets('condition'),
  operators: operatorTable,
  fields: fieldTables,
  steps: stepTables,
  offers: offerTables,
  'selections and events': sharedTables,
};

const BLOCK = /<!-- generated: ([^>]+) -->.*?<!-- \/generated -->/gs;

export const docFiles = (): string[] =>
  readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));

export const filesWithTables = (): string[] =>
  docFiles().filter((file) => readFileSync(file, 'utf8').match(BLOCK));

/** The page with its generated blocks made afresh. */
export async function regenerate(file: string): Promise<string> {
  const text = readFileSync(file, 'utf8').replace(BLOCK, (_block, name: string) => {
    if (!GENERATORS[name]) throw new Error(`${file} asks for "${name}", which nothing generates.`);
    return `<!-- generated: ${name} -->\n\n${GENERATORS[name]()}\n\n<!-- /generated -->`;
  });
  return format(text, { ...(await resolveConfig(file)), filepath: file });
}
