import type { Decision } from '../reviews/findings';

export type Alternative = Decision['alternatives'][number];
/** Null stands for waiting. */
export type Tried = Alternative['move'];

export type Attempt =
  | { outcome: 'found' | 'again' | 'worse' | 'whichCard'; alternative: Alternative }
  | { outcome: 'falseCall' | 'notAllowed' };

function isSameMove(one: Tried, other: Tried): boolean {
  return (['verb', 'card', 'suit', 'side'] as const).every((part) => one?.[part] === other?.[part]);
}

export function advisedIn({ alternatives }: Decision): Alternative {
  return alternatives.find(({ isAdvised }) => isAdvised)!;
}

/** Judges a try at the better move. The review lists every legal move but the false calls. */
export function attemptOf(decision: Decision, move: Tried): Attempt {
  const alternative = decision.alternatives.find((each) => isSameMove(each.move, move));
  if (!alternative) return { outcome: move?.card ? 'notAllowed' : 'falseCall' };
  if (alternative.isMade) return { outcome: 'again', alternative };
  if (!alternative.isGood) return { outcome: 'worse', alternative };
  // A meld is rated with the best card after it, so it does not answer a question about the card.
  const dodges = advisedIn(decision).move?.card && alternative.followUp.some(({ card }) => card);
  return { outcome: dodges ? 'whichCard' : 'found', alternative };
}
