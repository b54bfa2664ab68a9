// Writes the types and texts of the client's operations, from its .graphql files and the committed schema.
// With --check it writes nothing, and fails if the file is stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import * as operationTypes from '@graphql-codegen/typescript-operations';
import {
  buildSchema,
  getOperationAST,
  parse,
  print,
  separateOperations,
  stripIgnoredCharacters,
  validate,
} from 'graphql';
import { derivedFragments } from './client-fragments.js';

const SOURCES = join(import.meta.dirname, '../../../libs/client');
const SCHEMA = join(import.meta.dirname, '../../../apps/server/schema.graphql');
const TARGET = join(SOURCES, 'graphql/operations.generated.ts');

const HEAD = `// Written by \`npm run client:generate\`. Edit the .graphql files instead.
import type { Operation } from './operation';
`;

function readOperations(schema) {
  const files = readdirSync(SOURCES, { recursive: true }).filter((file) => file.endsWith('.graphql'));
  const texts = files.sort().map((file) => readFileSync(join(SOURCES, file), 'utf8'));
  return parse([...texts, ...derivedFragments(schema)].join('\n'));
}

/** An operation is written as text, so that a browser needs no GraphQL printer. */
function constantFor([name, document]) {
  const { operation } = getOperationAST(document);
  const type = name + operation[0].toUpperCase() + operation.slice(1);
  const text = JSON.stringify(stripIgnoredCharacters(print(document)));
  return `export const ${name}Document: Operation<${type}, ${type}Variables> = { text: ${text} };\n`;
}

async function generate() {
  const schemaText = readFileSync(SCHEMA, 'utf8');
  const schema = buildSchema(schemaText);
  const document = readOperations(schema);
  const [fault] = validate(schema, document);
  if (fault) throw fault;
  const types = await codegen({
    filename: TARGET,
    schema: parse(schemaText),
    documents: [{ document }],
    plugins: [{ operationTypes: {} }],
    pluginMap: { operationTypes },
    config: {
      strictScalars: true,
      scalars: { ID: 'string', DateTime: 'string', HandRecord: 'Record<string, unknown>' },
    },
  });
  return [HEAD, types, ...Object.entries(separateOperations(document)).map(constantFor)].join('\n');
}

const generated = await generate();
if (!process.argv.includes('--check')) {
  writeFileSync(TARGET, generated);
} else if (!existsSync(TARGET) || readFileSync(TARGET, 'utf8') !== generated) {
  console.error('The types of the client are stale. Run `npm run client:generate`.');
  process.exitCode = 1;
}
