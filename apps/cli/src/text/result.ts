import type { EndReason, HandEnded } from '@gaigel/rules';
import { counted, sideName } from './words';

/** Each phrase completes the sentence "Team 0 wins …". */
const HOW_WON: Record<EndReason, string> = {
  aus: 'by Aus',
  zweiteAlte: 'by taking the Zweite Alte',
  playedOut: 'after the last card',
  falseAus: 'because an opponent has untergaigelt',
  uebergaigelt: 'because an opponent has übergaigelt and was caught',
  falseChallenge: 'because an opponent challenged wrongly',
  firstTrickTrump: 'because an opponent trumped in the first trick',
  dissleFailed: 'because the seat playing auf Dissle took a trick',
  fiveSevens: 'with five sevens from the deal',
  aufSiebener: 'auf Siebener, with five sevens',
  aufFarbe: 'auf Farbe, with five cards of the suit',
  aufDissle: 'auf Dissle, with five sevens',
};

export function formatResult({ result, gigackel }: HandEnded, players: number): string {
  const { reason, ranking, stake, prize } = result;
  const winner = `${sideName(ranking[0]!, players)} wins ${HOW_WON[reason]}.`;
  if (prize) {
    const prizes = ranking.map((side) => `${prize[side]!} to ${sideName(side, players).toLowerCase()}`);
    return `${winner} Prize points: ${prizes.join(', ')}.`;
  }
  return `${winner} The stake is ${stake!}${gigackel ? ', a Gigackel' : ''}.`;
}

export function formatScore(
  { points, tricks }: Pick<HandEnded, 'points' | 'tricks'>,
  players: number,
): string {
  return points
    .map(
      (total, side) =>
        `${sideName(side, players)} has ${counted(total, 'point')} and ${counted(tricks[side]!, 'trick')}.`,
    )
    .join(' ');
}
