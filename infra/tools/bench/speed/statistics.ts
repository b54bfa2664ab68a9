/** A spread is the median of the rounds, with their minimum and maximum. */
export interface Spread {
  median: number;
  least: number;
  most: number;
}

function ascending(values: number[]) {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((one, other) => one - other);
}

export function spreadOf(values: number[]): Spread {
  const sorted = ascending(values);
  const middle = (sorted.length - 1) / 2;
  return {
    median: (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2,
    least: sorted[0]!,
    most: sorted.at(-1)!,
  };
}

/** Returns the least value that so many per cent of the values do not exceed. */
export function percentile(values: number[], perCent: number) {
  return ascending(values)[Math.ceil((perCent * values.length) / 100) - 1]!;
}

/** Returns the spread of each figure. A figure that is NaN does not apply, and is left out. */
export function spreadsOf<Figures extends Partial<Record<keyof Figures, number>>>(rounds: Figures[]) {
  const names = (Object.keys(rounds[0]!) as (keyof Figures)[]).filter(
    (name) => !Number.isNaN(rounds[0]![name]),
  );
  const spreads = names.map((name) => [name, spreadOf(rounds.map((round) => round[name]!))]);
  return Object.fromEntries(spreads) as { [Name in keyof Figures]: Spread };
}

/** Compares round by round, so that a slow spell of the machine falls on both sides of each ratio. */
export function ratioOf(rounds: number[], toRounds: number[]) {
  return spreadOf(rounds.map((value, round) => value / toRounds[round]!));
}
