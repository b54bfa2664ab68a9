import type { Change } from '@gaigel/store';
import {
  type HistoryDocument,
  RATED_MATCHES,
  RATING_HISTORY,
  type RatingDocument,
  RATINGS,
  SKILLS,
  type SkillsDocument,
} from './documents';
import type { Entry } from './entries';
import { rateMatch } from './rate-match';

/** This is far above any rating, so that all rank keys have the same number of digits. */
const RANK_CEILING = 500_000;

export function playerIdsOf(entry: Entry): string[] {
  return entry.kind === 'erasure' ? [entry.playerId] : entry.sides.flatMap(({ playerIds }) => playerIds);
}

/** Returns the changes for the entries, given what is stored about their players and matches. It is pure. */
export function foldEntries(entries: Entry[], stored: SkillsDocument[], ratedIds: string[]): Change[] {
  const skills = new Map<string, SkillsDocument>([
    ...entries.flatMap(playerIdsOf).map((_id) => [_id, { _id, bySize: {}, erased: false }] as const),
    ...stored.map((document) => [document._id, structuredClone(document)] as const),
  ]);
  const erasedNow = entries.flatMap((entry) => (entry.kind === 'erasure' ? entry.playerId : []));
  for (const playerId of erasedNow) skills.get(playerId)!.erased = true;

  const seen = new Set(ratedIds);
  const current = new Map<string, RatingDocument>();
  const changes: Change[] = [];
  for (const entry of entries) {
    if (entry.kind !== 'match' || seen.has(entry.matchId)) continue;
    seen.add(entry.matchId);
    changes.push({ kind: 'insert', collection: RATED_MATCHES, document: { _id: entry.matchId } });
    for (const step of rateMatch(entry, skills)) {
      if (skills.get(step.playerId)!.erased) continue;
      changes.push({ kind: 'insert', collection: RATING_HISTORY, document: step });
      const document = ratingAfter(step, entry.bots);
      current.set(document._id, document);
    }
  }
  for (const document of current.values()) changes.push({ kind: 'put', collection: RATINGS, document });
  for (const document of skills.values()) changes.push({ kind: 'put', collection: SKILLS, document });
  if (erasedNow.length > 0)
    changes.push({ kind: 'remove', collection: RATINGS, where: { playerId: { in: erasedNow } } });
  return changes;
}

function ratingAfter(
  { matchId, endedAt, place, change, weight, ...step }: HistoryDocument,
  isBot: boolean,
): RatingDocument {
  const { playerId, players, rating } = step;
  const rankKey = `${(RANK_CEILING - rating).toFixed(9)} ${playerId}`;
  return { ...step, _id: `${playerId} ${players}`, isBot, lastMatchAt: endedAt, rankKey };
}
