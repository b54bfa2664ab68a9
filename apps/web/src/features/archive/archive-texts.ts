import { defineTexts } from '../../shared/language/texts';

/**
 * The unit of a side's score. For a running match the archive knows only that it has a `pool`, not whether of Deckel or
 * Striche.
 */
export type ScoreUnit = 'points' | 'deckel' | 'striche' | 'pool' | 'hands' | 'handsWon';

export const ARCHIVE_TEXTS = defineTexts({
  en: {
    winner: 'Winner',
    won: 'Won',
    lost: 'Lost',
    drawn: 'Drawn',
    left: 'Left',
    private: 'private',
    imported: 'imported',
    rated: 'rated',
    counted: {
      corrected: 'corrected',
      missed: 'a side made no move',
      left: 'without a bot’s hands',
      handsWon: 'by hands won',
    },
    asCounted: 'This is the result as the tournament counts it. The hands below are as they were played.',
    hands: (count: number): string => (count === 1 ? '1 hand' : `${count} hands`),
    scores: {
      deckel: 'Deckel held',
      striche: 'Striche held',
      pool: 'Deckel or Striche held',
      hands: 'Match points',
      handsWon: 'Hands won',
    },
    unit: (unit: ScoreUnit, count: number): string =>
      ({
        points: count === 1 ? 'point' : 'points',
        deckel: 'Deckel',
        striche: count === 1 ? 'Strich' : 'Striche',
        pool: 'held',
        hands: count === 1 ? 'match point' : 'match points',
        handsWon: count === 1 ? 'hand won' : 'hands won',
      })[unit],
    playedFor: (pool: string): string => `for ${pool}, fewest wins`,
  },
  de: {
    winner: 'Sieger',
    won: 'Gewonnen',
    lost: 'Verloren',
    drawn: 'Unentschieden',
    left: 'Gegangen',
    counted: {
      corrected: 'korrigiert',
      missed: 'eine Partei ohne Zug',
      left: 'ohne die Spiele des Bots',
      handsWon: 'nach gewonnenen Spielen',
    },
    asCounted: 'So wertet das Turnier die Partie. Die Spiele unten stehen da, wie sie gespielt wurden.',
    private: 'privat',
    imported: 'importiert',
    rated: 'gewertet',
    hands: (count) => (count === 1 ? '1 Spiel' : `${count} Spiele`),
    scores: {
      deckel: 'Deckel',
      striche: 'Striche',
      pool: 'Deckel oder Striche',
      hands: 'Partiepunkte',
      handsWon: 'Gewonnene Spiele',
    },
    unit: (unit, count) =>
      ({
        points: count === 1 ? 'Auge' : 'Augen',
        deckel: 'Deckel',
        striche: count === 1 ? 'Strich' : 'Striche',
        pool: 'kassiert',
        hands: count === 1 ? 'Partiepunkt' : 'Partiepunkte',
        handsWon: count === 1 ? 'Spiel gewonnen' : 'Spiele gewonnen',
      })[unit],
    playedFor: (pool) => `um ${pool}, weniger gewinnt`,
  },
});
