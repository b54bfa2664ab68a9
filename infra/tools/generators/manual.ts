// `npm run docs`: rewrites the manual's tables that follow from the code, and the JSON Schemas.
import { writeFileSync } from 'node:fs';
import { freshSchema, SCHEMA_PATHS } from './export-tables';
import { TABLES, withFreshTables } from './manual-tables';

for (const page of Object.keys(TABLES)) writeFileSync(page, await withFreshTables(page));
for (const path of SCHEMA_PATHS) writeFileSync(path, await freshSchema(path));
