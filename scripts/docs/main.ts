// npm run docs: rewrites the tables in docs/ that come from the catalogs and the schema.
import { writeFileSync } from 'node:fs';
import { filesWithTables, regenerate } from './generate';

for (const file of filesWithTables()) writeFileSync(file, await regenerate(file));
