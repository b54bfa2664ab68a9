import type { TournamentBrief, TournamentKind } from '@gaigel/client';
import { currentTexts, defineTexts } from '../../shared/language/texts';

export const KIND_NAMES: Record<TournamentKind, string> = {
  preisgaigel: 'Preisgaigel',
  kreuzgaigel: 'Kreuzgaigel',
};

/** The texts about tournaments that several pages share. */
export const TOURNAMENT_WORDS = defineTexts({
  en: {
    tournament: 'Tournament',
    tournaments: 'Tournaments',
    organise: 'Organise a tournament',
    standings: 'Standings',
    finalStandings: 'Final results',
    round: (number: number): string => `Round ${number}`,
    roundOf: (number: number, all: number): string => `Round ${number} of ${all}`,
    rounds: (count: number): string => (count === 1 ? '1 round' : `${count} rounds`),
    deciding: 'Deciding hand',
    table: (number: number): string => `Table ${number}`,
    players: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
    place: (place: number): string => `Place ${place}`,
    score: (kind: TournamentKind, score: number): string =>
      `${score} ${kind === 'kreuzgaigel' ? 'win' : 'point'}${score === 1 ? '' : 's'}`,
    bye: 'Bye',
    corrected: '* corrected by the organiser.',
    noMove: 'no move',
    cards: 'Cards',
    cardsOf: { online: 'Online', real: 'Real cards' },
    partners: 'Partners',
    partnersOf: { chosen: 'Chosen', drawn: 'Drawn once', redrawn: 'Drawn each round' },
    scoring: 'Scoring',
    scoringOf: {
      prizePoints: 'Prize points',
      matchesWon: 'Matches won',
      handsWon: 'Hands won',
      stakes: 'Stakes',
    },
    playOff: 'Play-off',
    playOffOf: (size: number): string => (size === 0 ? 'None' : `The best ${size}`),
    paused: 'Paused',
    byInvitation: 'By invitation',
    phases: {
      entering: 'Open for entries',
      playing: 'Running',
      betweenRounds: 'Running',
      finished: 'Finished',
      cancelled: 'Cancelled',
    },
  },
  de: {
    tournament: 'Turnier',
    tournaments: 'Turniere',
    organise: 'Turnier ausrichten',
    standings: 'Stand',
    finalStandings: 'Endstand',
    round: (number) => `Runde ${number}`,
    roundOf: (number, all) => `Runde ${number} von ${all}`,
    rounds: (count) => (count === 1 ? '1 Runde' : `${count} Runden`),
    deciding: 'Entscheidungsspiel',
    table: (number) => `Tisch ${number}`,
    players: (count) => `${count} Spieler`,
    place: (place) => `Platz ${place}`,
    score: (kind, score) => `${score} ${kind === 'kreuzgaigel' ? 'Sieg' : 'Punkt'}${score === 1 ? '' : 'e'}`,
    bye: 'Freilos',
    corrected: '* von der Turnierleitung korrigiert.',
    noMove: 'kein Zug',
    cards: 'Karten',
    cardsOf: { online: 'Online', real: 'Echte Karten' },
    partners: 'Partner',
    partnersOf: { chosen: 'Frei gewählt', drawn: 'Einmal gelost', redrawn: 'Jede Runde neu gelost' },
    scoring: 'Wertung',
    scoringOf: {
      prizePoints: 'Preispunkte',
      matchesWon: 'Gewonnene Partien',
      handsWon: 'Gewonnene Spiele',
      stakes: 'Spielwerte',
    },
    playOff: 'Endrunde',
    playOffOf: (size) => (size === 0 ? 'Keine' : `Die besten ${size}`),
    paused: 'Pause',
    byInvitation: 'Auf Einladung',
    phases: {
      entering: 'Anmeldung offen',
      playing: 'Läuft',
      betweenRounds: 'Läuft',
      finished: 'Beendet',
      cancelled: 'Abgesagt',
    },
  },
});

/** Formats a tie-break, which can hold half a win. */
export function withHalf(value: number): string {
  return Number.isInteger(value) ? String(value) : `${Math.floor(value) || ''}½`;
}

export function titleOf({ name, settings }: Pick<TournamentBrief, 'name' | 'settings'>): string {
  return name ?? KIND_NAMES[settings.kind];
}

/** Names a round. Deciding hands have the numbers after the last round. */
export function roundNameIn({ settings }: Pick<TournamentBrief, 'settings'>, number: number): string {
  const words = currentTexts(TOURNAMENT_WORDS);
  return number > settings.rounds ? words.deciding : words.roundOf(number, settings.rounds);
}
