import { sideOf } from '@gaigel/rules';
import type { Change } from '@gaigel/store';
import { sortKeyOf } from '../hands/cursor';
import type { ReadModel } from '../common/read-model';
import {
  cellKeyOf,
  DECISION_STATS,
  HAND_DECISIONS,
  type HandDecisions,
  type Outcomes,
  type ScoredDecision,
  termOf,
} from './documents';
import { findDecisions } from './find-decisions';
import { totalsIdsOf } from './rule-sets';

export const explorerModel: ReadModel = {
  collections: [HAND_DECISIONS, DECISION_STATS],

  fold(finished) {
    const { hand } = finished;
    // Imported hands do not count, because anybody can make one up, and its record does not say who decided.
    if (hand.visibility !== 'public' || hand.imported) return [];
    const decisions = findDecisions(finished).map((decision): ScoredDecision => {
      const side = sideOf(decision.seat, hand.options.players);
      return Object.assign(decision, { won: hand.result.ranking[0] === side, points: hand.points[side]! });
    });
    if (decisions.length === 0) return [];

    const counted = decisions.flatMap((decision) =>
      totalsIdsOf(decision.kind, hand.preset, hand.options).map((id) => ({ id, decision })),
    );
    const cells = [...new Set(counted.map(({ id, decision }) => termOf(id, cellKeyOf(decision))))];
    const document: HandDecisions = {
      _id: hand.id,
      endedAt: hand.endedAt,
      sortKey: sortKeyOf(hand),
      cells,
      decisions,
    };
    return [
      { kind: 'insert', collection: HAND_DECISIONS, document },
      ...counted.map(({ id, decision }) => increment(id, decision)),
    ];
  },

  // The explorer's documents name seats, never players, so an erasure changes nothing.
  forget: () => Promise.resolve([]),
};

function increment(id: string, decision: ScoredDecision): Change {
  const { won, points } = decision;
  const outcomes: Required<Outcomes> = { count: 1, wins: Number(won), points, pointsSquares: points ** 2 };
  const path = `cells.${cellKeyOf(decision)}`;
  const amounts: Record<string, number> = {};
  for (const [counter, amount] of Object.entries<number>({ ...outcomes })) {
    if (amount !== 0) amounts[`${path}.${counter}`] = amount;
  }
  return { kind: 'increment', collection: DECISION_STATS, id, amounts };
}
