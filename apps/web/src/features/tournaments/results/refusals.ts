import { describeFailure } from '../../../shared/language/failures';
import { currentTexts, defineTexts } from '../../../shared/language/texts';
import { GaigelError } from '@gaigel/client';
import { type Match, sumDue, sumOf } from './scores';

const TEXTS = defineTexts({
  en: {
    sum: (total: number, hands: number, due: string): string =>
      `That adds up to ${total}, but ${hands === 1 ? '1 hand gives' : `${hands} hands give`} ${due}.`,
    range: (least: number, most: number): string => `${least} to ${most}`,
    pool: (total: number, pool: number): string =>
      `That adds up to ${total}, but the match is played for ${pool}.`,
  },
  de: {
    sum: (total, hands, due) =>
      `Das macht zusammen ${total}, aber ${hands === 1 ? '1 Spiel ergibt' : `${hands} Spiele ergeben`} ${due}.`,
    range: (least, most) => `${least} bis ${most}`,
    pool: (total, pool) => `Das macht zusammen ${total}, aber gespielt wird um ${pool}.`,
  },
});

const ABOUT_THE_SUM = [
  'SCORES_TOO_LOW',
  'SCORES_TOO_HIGH',
  'SCORE_OUT_OF_RANGE',
  'SCORES_EXCEED_POOL',
  'SCORES_IMPOSSIBLE',
];
const OF_AN_UNFINISHED_MATCH = ['SCORES_TOO_LOW', 'MATCH_UNDECIDED', 'SCORES_LEVEL'];

export interface Refusal {
  text: string;
  /** Whether the scores could be those of a table that stopped early. */
  mayBeCutShort: boolean;
}

export function refusalOf(error: unknown, match: Match, scores: number[]): Refusal {
  const texts = currentTexts(TEXTS);
  const reason = (error instanceof GaigelError && error.reason) || '';
  const mayBeCutShort = OF_AN_UNFINISHED_MATCH.includes(reason);
  const total = sumOf(scores);
  const { hands, pool } = match.format;
  const [least, most] = sumDue(match) ?? [0, pool!];
  if (!ABOUT_THE_SUM.includes(reason) || (total >= least && total <= most))
    return { text: describeFailure(error), mayBeCutShort };
  const due = least === most ? String(most) : texts.range(least, most);
  return { text: hands === null ? texts.pool(total, most) : texts.sum(total, hands, due), mayBeCutShort };
}
