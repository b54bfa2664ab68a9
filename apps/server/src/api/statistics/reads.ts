import { CurrentFormatStore, Statistics } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';
import type { ArchiveReads } from '../archive/reads';

export interface StatisticsReads extends ArchiveReads {
  statistics: Statistics;
}

export function statisticsReads({ store }: ReadStorage): Omit<StatisticsReads, keyof ArchiveReads> {
  return { statistics: new Statistics(new CurrentFormatStore(store)) };
}
