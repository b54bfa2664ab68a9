import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit, type AuditReport } from '@gaigel/maintenance';
import { openSqliteStore } from '@gaigel/store';
import { withReadModels } from './with-read-models';

/** The replay goes into a temporary file that only this user can read, not into memory or the server's database. */
export function auditWithScratch(): Promise<AuditReport> {
  return withReadModels(async (parts, job) => {
    const folder = await mkdtemp(join(tmpdir(), 'gaigel-audit-'));
    try {
      const scratch = await openSqliteStore(folder);
      return await audit(parts, { ...job, scratch }).finally(() => scratch.close());
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
}
