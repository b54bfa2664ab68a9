import type { Tournament, TournamentSettings } from '@gaigel/client';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';
import { currentTexts } from '../../shared/language/texts';

export type Round = Tournament['rounds'][number];

export function hasRealCards({ cards }: Pick<TournamentSettings, 'cards'>): boolean {
  return cards === 'real';
}

/** Whether an entry is a pair. Otherwise it is one player, who is ranked alone. */
export function hasPairs({ kind, partners }: TournamentSettings): boolean {
  return kind === 'kreuzgaigel' && partners !== 'redrawn';
}

export function seatsPerSide({ kind }: TournamentSettings): number {
  return kind === 'kreuzgaigel' ? 2 : 1;
}

/** Whether a round's score is what the side made at its table, rather than 1 for a win. */
export function sumsScores({ scoring }: Pick<TournamentSettings, 'scoring'>): boolean {
  return scoring !== 'matchesWon';
}

export function hasTieBreak({ standings }: Tournament): boolean {
  return standings.some(({ tieBreak }) => tieBreak !== null);
}

export function isDecidingHand({ deciding, playOff }: Pick<Round, 'deciding' | 'playOff'>): boolean {
  return deciding && playOff === null;
}

/** Says what the scores at a round's tables count. */
export function unitNameOf({ unit, format }: Round): string {
  const { units } = currentTexts(TOURNAMENT_WORDS);
  return unit === 'held' ? units[format.kind === 'striche' ? 'striche' : 'deckel'] : units[unit];
}

/** Groups a code in fours, for people to read from paper. */
export function readableCode(code: string): string {
  return code.toUpperCase().replace(/(.{4})(?=.)/g, '$1-');
}
