import { Refusal } from '@gaigel/refusal';
import type { EveningSummary, Person, Roster } from './evening';
import { MAX_SEASON_ROWS } from './limits';
import { pointsFor, type SeasonRules } from './season-rules';

export interface SeasonEvening {
  summary: EveningSummary;
  /** The members for whom guests' entries count, by the entry's name. */
  assigned: ReadonlyMap<string, string>;
}

export interface SeasonResult {
  tournamentId: string;
  place: number;
  score: number;
  points: number;
  /** This is false for a result that is not among the person's best so many. */
  counts: boolean;
  /** Whether the evening was played with real cards, so that its results were entered. */
  entered: boolean;
}

export interface SeasonStanding extends Omit<Person, 'key'> {
  /** Equal totals share a place. It is null for a guest, if the season does not rank guests. */
  place: number | null;
  total: number;
  /** The evenings in which the person has a place, in the season's order. */
  results: SeasonResult[];
}

type Row = Pick<SeasonStanding, 'results'> & { person: Person };

function addEvening(
  rows: Map<string, Row>,
  rules: SeasonRules,
  roster: Roster,
  evening: SeasonEvening,
): void {
  const { tournamentId, participants, settings } = evening.summary;
  roster.peopleOf(evening.summary, evening.assigned).forEach((person, index) => {
    const { result } = participants[index]!;
    if (result === null) return;
    const row = rows.get(person.key) ?? { person, results: [] };
    rows.set(person.key, row);
    // Somebody who is in an evening twice, by name and with their account, gets only the better result.
    const other = row.results.at(-1)?.tournamentId === tournamentId ? row.results.pop() : undefined;
    const points = pointsFor(rules, result);
    const own = { tournamentId, ...result, points, counts: true, entered: settings.cards === 'real' };
    row.results.push(other && other.place <= own.place ? other : own);
  });
}

/** Of equal results, the earlier counts. */
function standingOf({ person, results }: Row, { bestOf }: SeasonRules): SeasonStanding {
  const best = new Set(
    results.toSorted((one, other) => other.points - one.points).slice(0, bestOf ?? Infinity),
  );
  const { memberId, nameRef, accountId } = person;
  return {
    ...{ memberId, nameRef, accountId, place: null },
    total: [...best].reduce((sum, { points }) => sum + points, 0),
    results: results.map((result) => ({ ...result, counts: best.has(result) })),
  };
}

/** Adds up the evenings that were played to their end. Those who have a place come first, best first. */
export function seasonStandings(
  rules: SeasonRules,
  roster: Roster,
  evenings: SeasonEvening[],
): SeasonStanding[] | Refusal {
  const rows = new Map<string, Row>();
  for (const evening of evenings) {
    if (evening.summary.phase === 'finished') addEvening(rows, rules, roster, evening);
    if (rows.size > MAX_SEASON_ROWS)
      return new Refusal(
        'LIMIT_EXCEEDED',
        `A season adds up at most ${MAX_SEASON_ROWS} people. Assign guests to members, or take an evening out.`,
        { reason: 'SEASON_TOO_LARGE' },
      );
  }
  const all = [...rows.values()]
    .map((row) => standingOf(row, rules))
    .sort((one, other) => other.total - one.total);
  const ranked = all.filter(({ memberId }) => rules.ranksGuests || memberId !== null);
  ranked.forEach((standing, index) => {
    const ahead = ranked[index - 1];
    standing.place = ahead?.total === standing.total ? ahead.place : index + 1;
  });
  return [...ranked, ...all.filter(({ place }) => place === null)];
}
