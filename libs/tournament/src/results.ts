import type { PublicTournament } from './tournament';

/** What one entry did in one round. */
export interface RoundResult {
  round: number;
  deciding: boolean;
  /** Null for a bye, and for a score that only a correction gave. */
  tableNumber: number | null;
  matchId: string | null;
  finished: boolean;
  /** Null stands for house bots. */
  opponents: (number | null)[];
  bye: boolean;
  /** Prize points in a Preisgaigel. Otherwise, and in a deciding round, 1 for a win or a bye. */
  score: number;
  corrected: boolean;
}

/** By entry, in the order of the rounds. */
export function resultsByEntry({
  settings,
  rounds,
  corrections,
}: PublicTournament): Map<number, RoundResult[]> {
  const results = new Map<number, RoundResult[]>();
  rounds.forEach(({ deciding, tables, bye }, index) => {
    const plain = { round: index + 1, deciding, bye: false, corrected: false };
    const unseated = { ...plain, tableNumber: null, matchId: null, finished: true, opponents: [] };
    const ofRound = new Map<number, RoundResult>();
    const countsPoints = settings.kind === 'preisgaigel' && !deciding;
    tables.forEach(({ sides, ownScores, winner, matchId, finished }, place) =>
      sides.forEach(({ entry }, side) => {
        const score = countsPoints ? ownScores[side]! : Number(winner === side);
        const opponents = sides.toSpliced(side, 1).map((other) => other.entry);
        if (entry !== null)
          ofRound.set(entry, { ...plain, tableNumber: place + 1, matchId, finished, opponents, score });
      }),
    );
    if (bye !== null) ofRound.set(bye, { ...unseated, bye: true, score: 1 });
    for (const { round, entry, to } of corrections) {
      if (round === index + 1)
        ofRound.set(entry, { ...(ofRound.get(entry) ?? unseated), score: to, corrected: true });
    }
    for (const [entry, result] of ofRound) results.set(entry, [...(results.get(entry) ?? []), result]);
  });
  return results;
}

/** An opponent who was met twice is listed twice. */
export function opponentsIn(results: RoundResult[]): (number | null)[] {
  return results.flatMap(({ deciding, opponents }) => (deciding ? [] : opponents));
}
