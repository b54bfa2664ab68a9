import type { BotLevel, EndReason, Opening, PresetName } from '@gaigel/client';
import { defineTexts } from './texts';

export const OPENINGS: Record<Opening, string> = {
  hoeherHat: 'Höher hat',
  zweiteAlte: 'Zweite Alte',
  geElfen: 'Ge-Elfen',
  trumpLead: 'Trumpf raus',
  openLead: 'Offen',
};

export const PRESETS: Record<PresetName, string> = {
  standard: 'Standard',
  wikipedia: 'Wikipedia',
  wirtshaus: 'Wirtshaus',
  preisgaigel: 'Preisgaigel',
};

/** The short names of the game's terms that several pages share. */
export const GAME_TERMS = defineTexts({
  en: {
    reasons: {
      aus: 'Aus',
      zweiteAlte: 'Zweite Alte',
      playedOut: 'Played out',
      falseAus: 'Untergaigelt',
      uebergaigelt: 'Übergaigelt',
      falseChallenge: 'Wrong challenge',
      firstTrickTrump: 'Trump in the first trick',
      dissleFailed: 'Dissle failed',
      fiveSevens: 'Five sevens',
      aufSiebener: 'Auf Siebener',
      aufFarbe: 'Auf Farbe',
      aufDissle: 'Auf Dissle',
    } satisfies Record<EndReason, string>,
    botLevels: {
      random: 'Random',
      beginner: 'Beginner',
      club: 'Club player',
      expert: 'Expert',
    } satisfies Record<BotLevel, string>,
    players: (count: number): string => `${count} players`,
    seat: (seat: number): string => `Seat ${seat + 1}`,
  },
  de: {
    reasons: {
      aus: 'Aus',
      zweiteAlte: 'Zweite Alte',
      playedOut: 'Ausgespielt',
      falseAus: 'Untergaigelt',
      uebergaigelt: 'Übergaigelt',
      falseChallenge: 'Zu Unrecht angezweifelt',
      firstTrickTrump: 'Trumpf im ersten Stich',
      dissleFailed: 'Dissle verloren',
      fiveSevens: 'Fünf Siebener',
      aufSiebener: 'Auf Siebener',
      aufFarbe: 'Auf Farbe',
      aufDissle: 'Auf Dissle',
    },
    botLevels: { random: 'Zufall', beginner: 'Anfänger', club: 'Stammtisch', expert: 'Experte' },
    players: (count) => `${count} Spieler`,
    seat: (seat) => `Platz ${seat + 1}`,
  },
});
