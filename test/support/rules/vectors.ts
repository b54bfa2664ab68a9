import { readFileSync } from 'node:fs';

export const VECTOR_FILES = [
  'test/fixtures/conformance/cases.jsonl',
  'test/fixtures/conformance/random.jsonl',
];

/** Returns hand records, each with the verdict that a separate implementation gave it under `expect`. */
export function readVectors(file: string): any[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
