import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { ROOT } from './project.js';

const SOURCE = path.join(ROOT, 'src');
const OUTPUT = path.join(ROOT, 'dist/types');
const RELATIVE_IMPORT = /((?:from |import\()['"])(\.\.?(?:\/[^'"]*)?)(?=['"])/g;

/** The source leaves extensions out, but a user who resolves modules as Node does needs them. */
function withExtensions(text, sourceFile) {
  return text.replace(RELATIVE_IMPORT, (whole, _opening, target) => {
    const base = path.resolve(path.dirname(sourceFile), target);
    if (existsSync(`${base}.ts`)) return `${whole}.js`;
    return existsSync(path.join(base, 'index.ts')) ? `${whole}/index.js` : whole;
  });
}

const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const program = ts.createProgram([path.join(SOURCE, 'index.ts')], {
  ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
  noEmit: false,
  // `npm run check` does the checking.
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: SOURCE,
  outDir: OUTPUT,
});

rmSync(OUTPUT, { recursive: true, force: true });
const { diagnostics } = program.emit(undefined, (file, text, _bom, _onError, [source]) => {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, withExtensions(text, source.fileName));
});

const faults = [...program.getOptionsDiagnostics(), ...diagnostics];
if (faults.length > 0) {
  console.error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
  process.exitCode = 1;
}
