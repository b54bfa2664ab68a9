import { defineTexts } from '../../../shared/language/texts';

export const RESULT_TEXTS = defineTexts({
  en: {
    title: 'Results',
    missing: (tables: string, count: number): string =>
      `Missing: ${count === 1 ? 'table' : 'tables'} ${tables}.`,
    complete: 'All results are in. To replace one, type over it.',
    keys: 'Enter saves and goes to the next missing table, Tab goes to the next field, ↑ and ↓ change the table, and Esc takes back what you typed. A grey score is filled in for you.',
    whoWon: 'Who won the hand?',
    states: { missing: 'Missing', sending: 'Saving …', entered: 'Entered', replaced: 'Replaced' },
    save: 'Save',
    unsaved: 'Not saved',
    unsavedElsewhere: (tables: string): string => `Typed but not saved: ${tables}.`,
    sent: (scores: string): string => `The table has sent ${scores}.`,
    sentCutShort: 'It stopped early.',
    confirm: 'Confirm',
    cutShort: 'The table stopped early',
  },
  de: {
    title: 'Ergebnisse',
    missing: (tables, count) => `Es ${count === 1 ? 'fehlt Tisch' : 'fehlen die Tische'} ${tables}.`,
    complete: 'Alle Ergebnisse sind da. Um eines zu ersetzen, überschreib es.',
    keys: 'Enter speichert und springt zum nächsten fehlenden Tisch, Tab zum nächsten Feld, ↑ und ↓ wechseln den Tisch, und Esc nimmt das Getippte zurück. Eine graue Zahl wird für dich ergänzt.',
    whoWon: 'Wer hat das Spiel gewonnen?',
    states: { missing: 'Fehlt', sending: 'Speichert …', entered: 'Eingetragen', replaced: 'Ersetzt' },
    save: 'Speichern',
    unsaved: 'Nicht gespeichert',
    unsavedElsewhere: (tables) => `Getippt, aber nicht gespeichert: ${tables}.`,
    sent: (scores) => `Der Tisch hat ${scores} gesendet.`,
    sentCutShort: 'Er hat früher aufgehört.',
    confirm: 'Bestätigen',
    cutShort: 'Der Tisch hat früher aufgehört',
  },
});
