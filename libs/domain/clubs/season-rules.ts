import { invalidInput, type Refusal } from '@gaigel/refusal';
import { EVENINGS_PER_SEASON, MAX_PAID_PLACES, MAX_PLACE_POINTS } from './limits';

export interface SeasonRules {
  scoring: 'score' | 'places';
  /** The points for the first place, the second, and so on. The last value holds for every later place too. */
  placePoints: number[];
  /** How many of each person's evenings count, or null if all do. */
  bestOf: number | null;
  /** Whether people who are not on the roster get a place in the season. */
  ranksGuests: boolean;
}

/** Points for places are the default, because they also suit evenings whose scores cannot be compared. */
export const SEASON_DEFAULTS: SeasonRules = {
  scoring: 'places',
  placePoints: [20, 17, 15, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  bestOf: null,
  ranksGuests: true,
};

function placePointsProblem(points: number[]): string | null {
  if (points.length < 1 || points.length > MAX_PAID_PLACES)
    return `placePoints must have 1 to ${MAX_PAID_PLACES} values, not ${points.length}.`;
  if (points.some((value) => value < 0 || value > MAX_PLACE_POINTS))
    return `A place gets from 0 to ${MAX_PLACE_POINTS} points.`;
  const rise = points.findIndex((value, index) => index > 0 && value > points[index - 1]!);
  return rise < 0 ? null : `Place ${rise + 1} would get more points than place ${rise}.`;
}

/** A rule that is left out takes its default. */
export function resolveSeasonRules(request: Partial<SeasonRules>): SeasonRules | Refusal {
  const rules = { ...SEASON_DEFAULTS, ...request };
  const { bestOf } = rules;
  if (bestOf !== null && (bestOf < 1 || bestOf > EVENINGS_PER_SEASON))
    return invalidInput('bestOf', `bestOf must be from 1 to ${EVENINGS_PER_SEASON}, not ${bestOf}.`);
  const problem = placePointsProblem(rules.placePoints);
  return problem === null ? rules : invalidInput('placePoints', problem, 'PLACE_POINTS');
}

export function pointsFor(
  { scoring, placePoints }: SeasonRules,
  { place, score }: { place: number; score: number },
): number {
  return scoring === 'score' ? score : placePoints[Math.min(place, placePoints.length) - 1]!;
}
