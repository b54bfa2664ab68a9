import type { Balance, Lesson, Reason, ReviewedMove, Verdict } from '@gaigel/bots';
import { cardName } from '@gaigel/rules';
import { moveInWords } from './words';

const VERDICTS: Record<Exclude<Verdict, 'mistake'>, string> = {
  wellPlayed: 'No clear mistake, and a win.',
  badCards: 'No clear mistake: the cards were bad.',
  partnerMistakes: "No clear mistake: a partner's mistakes cost the most.",
  standInMistakes: "No clear mistake: the stand-in's mistakes cost the most.",
  smallLosses: 'No clear mistake, but small losses added up.',
  noClearCause: 'No clear mistake, and the cards were not clearly bad.',
};

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** `place` says where the costliest move is found, if there is one. */
export function formatLesson(
  { verdict, balance }: Lesson,
  costliest: ReviewedMove | undefined,
  place: string,
  players: number,
): string[] {
  if (verdict !== 'mistake') return [VERDICTS[verdict], formatBalance(balance)];
  const { alternatives, loss, reason } = costliest!.decision!;
  const { move, followUp } = alternatives.find(({ isAdvised }) => isAdvised)!;
  const better = move
    ? [move, ...followUp].map((each) => moveInWords(each, players)).join(', then ')
    : 'wait';
  return [
    `Costliest decision: ${place}, ${moveInWords(costliest!.move, players)}, which cost ${Math.round(100 * loss)} percentage points. Better: ${better}.`,
    ...(reason ? [formatReason(reason)] : []),
    formatBalance(balance),
  ];
}

function formatBalance({ deal, draws, ownLoss, partnerLoss, standInLoss }: Balance): string {
  const signed = (share: number): string =>
    (100 * share).toLocaleString('en', { maximumFractionDigits: 0, signDisplay: 'exceptZero' });
  const others = [
    ...(partnerLoss > 0 ? [`partners' mistakes ${signed(-partnerLoss)}`] : []),
    ...(standInLoss > 0 ? [`stand-in's mistakes ${signed(-standInLoss)}`] : []),
  ];
  const parts = [`deal ${signed(deal)}`, `draws ${signed(draws)}`, `own play ${signed(-ownLoss)}`, ...others];
  return `In percentage points: ${parts.join(', ')}.`;
}

export function formatReason({ kind, card, points, made, advised }: Reason): string {
  const name = card && cardName(card);
  const shares = `in ${percent(made)} of the playouts, and in ${percent(advised)} after the better move`;
  const means = `${made.toFixed(0)} points on average, and ${advised.toFixed(0)} after the better move`;
  const isLikely = made >= 0.5;
  switch (kind) {
    case 'falseAus':
      return `It called Aus with only ${points} points.`;
    case 'falseChallenge':
      return 'It challenged a side that had not übergaigelt.';
    case 'missedAus':
      return `It missed the Aus, with ${points} points.`;
    case 'missedChallenge':
      return 'It let an Übergaigeln pass.';
    case 'missedMeld':
      return `It played ${name} without melding its pair first. The suit is melded ${shares}.`;
    case 'brokePair':
      return `It broke up the pair of ${name}. The suit is melded ${shares}.`;
    case 'gaveUpMeld':
      return `It gave up the hope of a meld with ${name}. The suit is melded ${shares}.`;
    case 'missedRob':
      return `It left ${name} under the talon instead of robbing it.`;
    case 'missedFinish':
      return `It missed a chance to reach 101. The side goes out with this trick ${shares}.`;
    case 'letThemOut':
      return `It gave the opponents a chance to reach 101. They go out with this trick ${shares}.`;
    case 'gaveAwayCard':
      return `It ${isLikely ? 'gave away' : 'risked'} ${name}. The opponents take it ${shares}.`;
    case 'leftTrick':
      return `It ${isLikely ? 'gave up' : 'risked'} a trick of about ${points} points. The opponents take it ${shares}.`;
    case 'needlessTrump':
      return `The trick needed no trump. Kept for later, ${name} takes ${advised.toFixed(0)} points on average.`;
    case 'spentTrump':
      return `It spent ${name} too early. That trump takes ${means}.`;
    case 'withheldPoints':
      return `It did not add ${name} to a partner's trick. The side gets ${means}.`;
  }
}
