// node scripts/run.js FILE.ts [ARGUMENTS]: runs a TypeScript script, which finds its arguments from argv[2].
import { bundle } from './bundle.js';

const [file] = process.argv.splice(2, 1);
const { url, remove } = await bundle(file, { withWorker: true });
process.once('exit', remove);
await import(url);
