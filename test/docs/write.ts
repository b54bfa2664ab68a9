// `npm run docs`: rewrites the manual's tables that follow from the code.
import { writeFileSync } from 'node:fs';
import { TABLES, withFreshTables } from './tables';

for (const page of Object.keys(TABLES)) writeFileSync(page, await withFreshTables(page));
