import { HandExport, MatchExport } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';
import { Downloads } from './downloads';

export interface ExportReads {
  downloads: Downloads;
}

export function exportReads({ readModels, partitions, cursorKey }: ReadStorage): ExportReads {
  const key = Buffer.from(cursorKey, 'base64url');
  return {
    downloads: new Downloads(
      new HandExport(readModels, partitions, key),
      new MatchExport(readModels, partitions, key),
    ),
  };
}
