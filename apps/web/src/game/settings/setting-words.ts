import type { TableSettings } from '@gaigel/client';
import { defineTexts } from '../../shared/language/texts';

type Format = TableSettings['format'];

/** The names of the table settings and their values, for forms and summaries. */
export const SETTING_WORDS = defineTexts({
  en: {
    rules: 'Rules',
    format: 'Match',
    formatOf: ({ kind, pool, hands }: Format): string =>
      kind === 'hands'
        ? `${hands} ${hands === 1 ? 'hand' : 'hands'}`
        : `${pool} ${kind === 'deckel' ? 'Deckel' : pool === 1 ? 'Strich' : 'Striche'}`,
    clock: 'Time per turn',
    clockOf: (seconds: number | null): string => (seconds === null ? 'No clock' : `${seconds} s`),
    points: 'Points',
    pointsOf: (shown: boolean): string => (shown ? 'Shown' : 'Counted in the head'),
    seating: 'Seats',
    seatings: { fixed: 'As chosen', umschlagen: 'Umschlagen', highestCard: 'The highest card deals' },
    knocking: 'Knocking',
    winken: 'Winken',
    noticed: (chance: string): string => `Allowed, ${chance} noticed`,
    allowed: (isAllowed: boolean): string => (isAllowed ? 'Allowed' : 'Not allowed'),
    onLeave: 'If somebody leaves',
    onLeaves: { bot: 'A bot takes over', concede: 'Their side loses' },
    visibility: 'Table',
    visibilities: { public: 'Public', private: 'Private' },
    noOnlookers: 'no onlookers',
    onlookers: 'Onlookers',
    noticeChance: 'Chance that a signal is noticed',
    rated: 'Rated',
    yesOrNo: (isSo: boolean): string => (isSo ? 'Yes' : 'No'),
  },
  de: {
    rules: 'Regeln',
    format: 'Partie',
    formatOf: ({ kind, pool, hands }) =>
      kind === 'hands'
        ? `${hands} ${hands === 1 ? 'Spiel' : 'Spiele'}`
        : `${pool} ${kind === 'deckel' ? 'Deckel' : pool === 1 ? 'Strich' : 'Striche'}`,
    clock: 'Zeit pro Zug',
    clockOf: (seconds) => (seconds === null ? 'Ohne Uhr' : `${seconds} s`),
    points: 'Augen',
    pointsOf: (shown) => (shown ? 'Werden angezeigt' : 'Im Kopf zählen'),
    seating: 'Plätze',
    seatings: { fixed: 'Wie gewählt', umschlagen: 'Umschlagen', highestCard: 'Die höchste Karte gibt' },
    knocking: 'Klopfen',
    winken: 'Winken',
    noticed: (chance) => `Erlaubt, fällt zu ${chance} auf`,
    allowed: (isAllowed) => (isAllowed ? 'Erlaubt' : 'Nicht erlaubt'),
    onLeave: 'Wenn jemand geht',
    onLeaves: { bot: 'Ein Bot übernimmt', concede: 'Die Partei verliert' },
    visibility: 'Tisch',
    visibilities: { public: 'Öffentlich', private: 'Privat' },
    noOnlookers: 'ohne Zuschauer',
    onlookers: 'Zuschauer',
    noticeChance: 'Wie oft Winken auffällt',
    rated: 'Gewertet',
    yesOrNo: (isSo) => (isSo ? 'Ja' : 'Nein'),
  },
});

export const TABLE_SIZES = [2, 3, 4, 6] as const;

export function hasPartners(players: number): boolean {
  return players > 3;
}
