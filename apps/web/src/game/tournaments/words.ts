import type { TournamentBrief, TournamentKind, TournamentSettings } from '@gaigel/client';
import { currentTexts, defineTexts } from '../../shared/language/texts';

export const KIND_NAMES: Record<TournamentKind, string> = {
  preisgaigel: 'Preisgaigel',
  kreuzgaigel: 'Kreuzgaigel',
};

type Scoring = TournamentSettings['scoring'];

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
    score: (scoring: Scoring, score: number): string => {
      const unit = { prizePoints: 'point', matchesWon: 'win', handsWon: 'hand', stakes: 'stake' }[scoring];
      return `${score} ${unit}${score === 1 ? '' : 's'}${scoring === 'handsWon' ? ' won' : ''}`;
    },
    units: {
      prizePoints: 'Points',
      handsWon: 'Hands won',
      stakes: 'Stakes won',
      deckel: 'Deckel held',
      striche: 'Striche held',
    },
    stage: (size: number): string => (size > 4 ? 'Quarter-finals' : size > 2 ? 'Semi-finals' : 'Final'),
    substitute: 'Substitute',
    entered: 'Entered',
    enteredResults: 'Entered results',
    enteredMeaning: 'Played with real cards. The results were entered, and count in no rating or statistic.',
    bye: 'Bye',
    corrected: '* corrected by the organiser.',
    noMove: 'no move',
    cards: 'Cards',
    cardsOf: { online: 'Online', real: 'Real cards' },
    partners: 'Partners',
    partnersOf: { chosen: 'Chosen', drawn: 'Drawn once', redrawn: 'Drawn each round' },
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
    score: (scoring, score) => {
      const unit = { prizePoints: 'Punkt', matchesWon: 'Sieg', handsWon: 'Spiel', stakes: 'Punkt' }[scoring];
      return `${score} ${unit}${score === 1 ? '' : 'e'}${scoring === 'handsWon' ? ' gewonnen' : ''}`;
    },
    units: {
      prizePoints: 'Punkte',
      handsWon: 'Gewonnene Spiele',
      stakes: 'Gewonnene Einsätze',
      deckel: 'Deckel',
      striche: 'Striche',
    },
    stage: (size) => (size > 4 ? 'Viertelfinale' : size > 2 ? 'Halbfinale' : 'Finale'),
    substitute: 'Ersatzspieler',
    entered: 'Eingetragen',
    enteredResults: 'Eingetragene Ergebnisse',
    enteredMeaning:
      'Mit echten Karten gespielt. Die Ergebnisse wurden eingetragen und zählen für keine Rangliste und keine Statistik.',
    bye: 'Freilos',
    corrected: '* von der Turnierleitung korrigiert.',
    noMove: 'kein Zug',
    cards: 'Karten',
    cardsOf: { online: 'Online', real: 'Echte Karten' },
    partners: 'Partner',
    partnersOf: { chosen: 'Frei gewählt', drawn: 'Einmal gelost', redrawn: 'Jede Runde neu gelost' },
    scoringOf: {
      prizePoints: 'Preispunkte',
      matchesWon: 'Gewonnene Partien',
      handsWon: 'Gewonnene Spiele',
      stakes: 'Einsätze',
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

/** Names a round of the play-off or a deciding hand, and returns null for any other round. */
export function decidingNameOf(round: TournamentBrief['rounds'][number] | undefined): string | null {
  const words = currentTexts(TOURNAMENT_WORDS);
  if (!round?.deciding) return null;
  return round.playOff === null ? words.deciding : words.stage(round.playOff);
}

export function roundNameIn({ rounds }: Pick<TournamentBrief, 'rounds'>, number: number): string {
  return decidingNameOf(rounds[number - 1]) ?? currentTexts(TOURNAMENT_WORDS).round(number);
}
