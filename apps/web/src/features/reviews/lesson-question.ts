import { defineTexts, useTexts } from '../../shared/language/texts';

const TEXTS = defineTexts({
  en: { lost: 'Where did I go wrong?', won: 'Could I have done better?' },
  de: { lost: 'Wo lag mein Fehler?', won: 'Ging es noch besser?' },
});

/** Labels whatever leads to a lesson. It is apart from the lesson's own words, which load only with it. */
export function useLessonQuestion(isWon: boolean): string {
  return useTexts(TEXTS)[isWon ? 'won' : 'lost'];
}
