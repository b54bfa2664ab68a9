import { isFailure } from '@gaigel/client';
import { describeFailure } from '../language/failures';
import { currentTexts, defineTexts } from '../language/texts';
import { showToast } from '../ui/toasts';

const TEXTS = defineTexts({
  en: {
    oddName: 'The table’s name has only invisible characters, or holds a control character.',
    tooMany: 'You are at too many tables. Leave one of them on the first page.',
    barred:
      'You cannot sit down here: the host has removed you, the table is for rated bot accounts, or it is a rematch with somebody whom you have blocked.',
  },
  de: {
    oddName: 'Der Name des Tischs ist unsichtbar oder enthält ein Steuerzeichen.',
    tooMany: 'Du sitzt an zu vielen Tischen. Verlass einen davon auf der Startseite.',
    barred:
      'Hier kannst du nicht Platz nehmen: Der Gastgeber hat dich entfernt, der Tisch ist für gewertete Bot-Konten, oder es ist eine Revanche mit jemandem, den du blockiert hast.',
  },
});

/** For making a table or sitting down at one, where these codes have known causes. */
export function describeSeatingFailure(error: unknown): string {
  if (isFailure(error, 'INVALID_INPUT') && error.field === 'name') return currentTexts(TEXTS).oddName;
  if (isFailure(error, 'LIMIT_EXCEEDED')) return currentTexts(TEXTS).tooMany;
  return isFailure(error, 'FORBIDDEN') ? currentTexts(TEXTS).barred : describeFailure(error);
}

export function showSeatingFailure(error: unknown): void {
  showToast(describeSeatingFailure(error));
}
