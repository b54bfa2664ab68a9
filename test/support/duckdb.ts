import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';

/** Times come as the export's JSON has them, and counts as numbers. */
const plain = (rows: unknown): any[] =>
  JSON.parse(JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? Number(value) : value)));

/** Runs each query in DuckDB, which finds the files by their names. */
export async function askDuckDb(files: Record<string, Uint8Array>, ...queries: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'gaigel-duckdb-'));
  const instance = await DuckDBInstance.create(':memory:', {
    threads: '1',
    autoinstall_known_extensions: 'false',
  });
  const connection = await instance.connect();
  try {
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    await connection.run(`SET file_search_path = '${folder}'`);
    const answers = [];
    for (const query of queries)
      answers.push(plain((await connection.runAndReadAll(query)).getRowObjectsJS()));
    return answers;
  } finally {
    connection.closeSync();
    instance.closeSync();
    rmSync(folder, { recursive: true });
  }
}
