// This file adds a season up from score slips, as a club's secretary would. It imports nothing on purpose.

/** A slip gives each person at a table their points. */
export type Slip = Record<string, number>;

/** A pair takes one place, so its two names are joined by " & ". */
function resultsOf(slips: Slip[]) {
  const sums = new Map<string, number>();
  for (const [entry, points] of slips.flatMap(Object.entries))
    sums.set(entry, (sums.get(entry) ?? 0) + points);
  return [...sums].flatMap(([entry, score]) => {
    const place = 1 + [...sums.values()].filter((other) => other > score).length;
    return entry.split(' & ').map((name) => ({ name, score, place }));
  });
}

/** Without `placePoints`, the scores are added up. The lines are sorted as text. */
export function recountSeason(
  evenings: Slip[][],
  { placePoints, bestOf }: { placePoints?: number[]; bestOf?: number },
) {
  const earned = new Map<string, number[]>();
  for (const { name, score, place } of evenings.flatMap(resultsOf)) {
    const points = placePoints ? (placePoints[place - 1] ?? placePoints.at(-1)!) : score;
    earned.set(name, [...(earned.get(name) ?? []), points]);
  }
  const totals = [...earned].map(([name, points]) => {
    while (bestOf && points.length > bestOf) points.splice(points.indexOf(Math.min(...points)), 1);
    return { name, total: points.reduce((sum, each) => sum + each) };
  });
  return totals
    .map(
      ({ name, total }) =>
        `${name}: ${total}, place ${1 + totals.filter((other) => other.total > total).length}`,
    )
    .sort();
}

/** Returns the API's standings in the same form. */
export function linesOf({
  standings,
}: {
  standings: { name: string | null; total: number; place: number | null }[];
}) {
  return standings.map(({ name, total, place }) => `${name}: ${total}, place ${place}`).sort();
}
