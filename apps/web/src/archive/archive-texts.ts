import { defineTexts } from '../language/texts';

export const ARCHIVE_TEXTS = defineTexts({
  en: {
    winner: 'Winner',
    won: 'Won',
    lost: 'Lost',
    private: 'private',
    imported: 'imported',
    rated: 'rated',
    counted: { corrected: 'corrected', missed: 'a side made no move', left: 'without a bot’s hands' },
    asCounted: 'This is the result as the tournament counts it. The hands below are as they were played.',
    hands: (count: number): string => (count === 1 ? '1 hand' : `${count} hands`),
    scores: { deckel: 'Deckel held', striche: 'Striche held', hands: 'Score' },
  },
  de: {
    winner: 'Sieger',
    won: 'Gewonnen',
    lost: 'Verloren',
    counted: { corrected: 'korrigiert', missed: 'eine Partei ohne Zug', left: 'ohne die Spiele des Bots' },
    asCounted: 'So wertet das Turnier die Partie. Die Spiele unten stehen da, wie sie gespielt wurden.',
    private: 'privat',
    imported: 'importiert',
    rated: 'gewertet',
    hands: (count) => (count === 1 ? '1 Spiel' : `${count} Spiele`),
    scores: { deckel: 'Deckel', striche: 'Striche', hands: 'Stand' },
  },
});
