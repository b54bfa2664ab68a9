import { defineTexts } from '../language/texts';

export const ARCHIVE_TEXTS = defineTexts({
  en: {
    winner: 'Winner',
    won: 'Won',
    lost: 'Lost',
    private: 'private',
    imported: 'imported',
    rated: 'rated',
    hands: (count: number): string => (count === 1 ? '1 hand' : `${count} hands`),
    scores: { deckel: 'Deckel held', striche: 'Striche held', hands: 'Score' },
  },
  de: {
    winner: 'Sieger',
    won: 'Gewonnen',
    lost: 'Verloren',
    private: 'privat',
    imported: 'importiert',
    rated: 'gewertet',
    hands: (count) => (count === 1 ? '1 Spiel' : `${count} Spiele`),
    scores: { deckel: 'Deckel', striche: 'Striche', hands: 'Stand' },
  },
});
