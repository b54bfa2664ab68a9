import type { ClubEvening, SeasonRules } from '@gaigel/client';
import { titleOf } from '../../game/tournaments/words';
import { currentTexts, defineTexts } from '../../shared/language/texts';

export const MAX_CLUB_NAME_LENGTH = 60;

/** The texts about clubs that several pages share. */
export const CLUB_WORDS = defineTexts({
  en: {
    club: 'Club',
    clubs: 'Clubs',
    clubName: 'Name of the club',
    season: 'Season',
    noSeason: 'No season',
    name: 'Name',
    noName: 'Anonymous',
    guest: 'guest',
    save: 'Save',
    online: 'Online',
    missingEvening: 'Tournament not in the archive',
    evenings: (count: number): string => (count === 1 ? '1 evening' : `${count} evenings`),
    scorings: { places: 'Points for places', score: 'Sum of the scores' },
    bestOf: (count: number): string =>
      count === 1 ? 'the best evening counts' : `the best ${count} evenings count`,
    listed: 'List the club',
    listedHint:
      'Then everybody can find its pages and read all its names. Otherwise only those with the link can.',
    asGuest: 'As a guest, you reach your clubs only from this browser.',
  },
  de: {
    club: 'Verein',
    clubs: 'Vereine',
    clubName: 'Name des Vereins',
    season: 'Saison',
    noSeason: 'Keine Saison',
    name: 'Name',
    noName: 'Anonym',
    guest: 'Gast',
    save: 'Speichern',
    online: 'Online',
    missingEvening: 'Turnier fehlt im Archiv',
    evenings: (count) => (count === 1 ? '1 Abend' : `${count} Abende`),
    scorings: { places: 'Punkte für Plätze', score: 'Summe der Ergebnisse' },
    bestOf: (count) => (count === 1 ? 'der beste Abend zählt' : `die besten ${count} Abende zählen`),
    listed: 'Verein öffentlich listen',
    listedHint:
      'Dann kann jeder seine Seiten finden und alle Namen lesen. Sonst kann das nur, wer den Link hat.',
    asGuest: 'Als Gast erreichst du deine Vereine nur von diesem Browser aus.',
  },
});

interface Named {
  name: string | null;
}

// A name is null once it was erased, or removed by a moderator.
export function clubNameOf({ name }: Named): string {
  return name ?? currentTexts(CLUB_WORDS).club;
}

export function seasonNameOf({ name }: Named): string {
  return name ?? currentTexts(CLUB_WORDS).season;
}

export function personNameOf({ name }: Named): string {
  return name ?? currentTexts(CLUB_WORDS).noName;
}

export function eveningNameOf({ facts }: ClubEvening): string {
  return facts ? titleOf(facts) : currentTexts(CLUB_WORDS).missingEvening;
}

export function rulesSummaryOf({ scoring, bestOf }: SeasonRules): string {
  const words = currentTexts(CLUB_WORDS);
  return bestOf === null ? words.scorings[scoring] : `${words.scorings[scoring]}, ${words.bestOf(bestOf)}`;
}
