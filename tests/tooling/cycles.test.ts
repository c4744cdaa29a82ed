import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

/** By module, the modules whose values it imports. Types leave nothing behind at run time. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.map((name) => {
    const file = path.join(folder, name);
    const found = readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type)[^;]*?from '(\.[^']*)';/gm);
    return [file, [...found].map(([, source]) => path.join(path.dirname(file), `${source}.ts`))];
  });
}

function findCycle(imports) {
  const cleared = new Set();
  const search = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return null;
    cleared.add(file);
    return (imports.get(file) ?? []).reduce((found, next) => found ?? search(next, [...trail, file]), null);
  };
  return [...imports.keys()].reduce((found, file) => found ?? search(file, []), null);
}

test('no modules of the engine, the game loop, the bots or the workers import each other in a circle', () => {
  const imports = new Map(['engine', 'sim', 'bots', 'workers'].flatMap((name) => importsIn(`src/${name}`)));
  expect(findCycle(imports)).toBeNull();

  const [fields, rules] = ['state/fields', 'play/rules'].map((name) => path.join('src/engine', `${name}.ts`));
  expect(findCycle(imports.set(fields, [rules]))).toContain(rules);
});
