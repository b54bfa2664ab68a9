import { defineTexts } from '../../../shared/language/texts';

export const SEASON_TEXTS = defineTexts({
  en: {
    print: 'Print',
    place: 'Place',
    total: 'Total',
    evening: (number: number): string => `Evening ${number}`,
    evenings: 'Evenings',
    perEvening: 'Points by evening',
    result: (place: number, score: number): string => `Place ${place}, score ${score}`,
    none: 'No evening of this season has been played to its end yet.',
    asOf: (date: string): string => `As of ${date}`,
    placePoints: (points: string): string =>
      `Points from place 1 on: ${points}; the last for every later place too.`,
    dropped: 'Points in brackets do not count.',
    entered: '° Played with real cards: the results were entered.',
    unranked: 'Guests get no place.',
    notCounted: 'does not count',
    notYet: 'does not count yet',
    missing: 'The archive lacks an evening of this season, so these standings are incomplete.',
    guests:
      'Is a guest really a member? On the evening’s page you can say who is who. For an account, make a code on the roster.',
  },
  de: {
    print: 'Drucken',
    place: 'Platz',
    total: 'Gesamt',
    evening: (number) => `Abend ${number}`,
    evenings: 'Abende',
    perEvening: 'Punkte je Abend',
    result: (place, score) => `Platz ${place}, Ergebnis ${score}`,
    none: 'In dieser Saison wurde noch kein Abend zu Ende gespielt.',
    asOf: (date) => `Stand: ${date}`,
    placePoints: (points) => `Punkte ab Platz 1: ${points}; die letzten auch für alle weiteren Plätze.`,
    dropped: 'Punkte in Klammern zählen nicht.',
    entered: '° Mit echten Karten gespielt: Die Ergebnisse wurden eingetragen.',
    unranked: 'Gäste bekommen keinen Platz.',
    notCounted: 'zählt nicht',
    notYet: 'zählt noch nicht',
    missing: 'Im Archiv fehlt ein Abend dieser Saison. Der Stand ist deshalb unvollständig.',
    guests:
      'Ist ein Gast eigentlich Mitglied? Auf der Seite des Abends ordnest du ihn zu. Für ein Konto erzeugst du in der Mitgliederliste einen Code.',
  },
});
