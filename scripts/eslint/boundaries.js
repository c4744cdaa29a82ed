import { builtinModules } from 'node:module';
import path from 'node:path';
import globals from 'globals';

/** A folder of src imports only from those before it. */
const LAYERS = 'fx game engine sim bots lab files assist store workers ui cli'.split(' ');
/** These give the same result for the same seed on every machine. */
const PURE_LAYERS = LAYERS.slice(0, LAYERS.indexOf('lab') + 1);

/** The same within the engine. Its compiler, from `compiler` to `verbs`, lies above all that runs. */
const ENGINE_LAYERS =
  'state compiler formulas selections events steps verbs hidden score play features contract'.split(' ');

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const HOST_PACKAGES = new Set([...builtinModules, 'svelte', 'dexie', 'comlink']);
const PORTABLE_GLOBALS = [
  'structuredClone',
  'TextEncoder',
  'TextDecoder',
  'AbortSignal',
  'AbortController',
  'WebAssembly',
  'atob',
  'btoa',
];
const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !PORTABLE_GLOBALS.includes(name),
);
const INEXACT_MATH = `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot
  log log10 log1p log2 pow sin sinh tan tanh`.split(/\s+/);

const layerOf = (file) => path.relative(SOURCE, file).split(path.sep)[0];

/** Undefined for a file that is not in one of the engine's folders. */
function engineFolderOf(file) {
  const [layer, folder, ...rest] = path.relative(SOURCE, file).split(path.sep);
  if (layer !== 'engine' || rest.length === 0) return undefined;
  // Combinations are operators of formulas, with a folder of their own.
  return folder === 'combinations' ? 'formulas' : folder;
}

function importFault(file, source) {
  const from = layerOf(file);
  if (!source.startsWith('.')) {
    const isHost = source.startsWith('node:') || HOST_PACKAGES.has(source.split('/')[0]);
    return isHost && PURE_LAYERS.includes(from) ? `src/${from} must run anywhere, without ${source}.` : null;
  }
  const target = path.resolve(path.dirname(file), source);
  const to = layerOf(target);
  if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) return `src/${from} may not import from src/${to}.`;
  const [own, other] = [file, target].map(engineFolderOf);
  if (other && from !== 'engine')
    return `src/engine/${other} is the engine's own. Use a file at the top of src/engine.`;
  const isUpward = own && ENGINE_LAYERS.indexOf(other) > ENGINE_LAYERS.indexOf(own);
  return isUpward ? `src/engine/${own} may not import from src/engine/${other}.` : null;
}

// Not no-restricted-imports: that misses import() and cannot tell where a relative path leads.
const importDirection = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType'(node) {
      const source = node.source?.value;
      const message = typeof source === 'string' && importFault(context.filename, source);
      if (message) context.report({ node, message });
    },
  }),
};

const inexact = 'It differs between browsers, so a seed would not replay.';

export const boundaries = [
  {
    files: LAYERS.map((layer) => `src/${layer}/**/*.{ts,svelte}`),
    plugins: { boundaries: { rules: { 'import-direction': importDirection } } },
    rules: { 'boundaries/import-direction': 'error' },
  },
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**/*.ts`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...HOST_GLOBALS, 'Date', 'Intl', 'globalThis'].map((name) => ({
          name,
          message: 'This folder knows nothing of the DOM, Node, the network, the locale or the clock.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded generator.' },
        { property: 'localeCompare', message: inexact },
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property, message: inexact })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          // Powers of two, written out, are exact.
          selector: ":matches([operator='**'], [operator='**=']):not([left.value=2][right.type='Literal'])",
          message: `Multiply instead of using **. ${inexact}`,
        },
      ],
    },
  },
];
