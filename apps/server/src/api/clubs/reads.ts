import { ClubDirectory } from '@gaigel/accounts';
import { PastTournaments } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';
import { EveningReads } from './evening-reads';

export interface ClubReads {
  clubDirectory: ClubDirectory;
  clubEvenings: EveningReads;
}

export function clubReads({ store, readModels }: ReadStorage): ClubReads {
  const clubDirectory = new ClubDirectory(store);
  return { clubDirectory, clubEvenings: new EveningReads(clubDirectory, new PastTournaments(readModels)) };
}
