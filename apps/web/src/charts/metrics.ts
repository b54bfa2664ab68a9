import type { Metric } from '@gaigel/client';
import { keysOf } from '../filters/parameters';
import { defineTexts } from '../language/texts';

/** A rate, or a mean that is shown with few or with more decimals. */
export type Unit = 'rate' | 'large' | 'small';

export const METRIC_UNITS: Record<Metric, Unit> = {
  winRate: 'rate',
  points: 'large',
  gigackelGiven: 'rate',
  gigackelTaken: 'rate',
  openingWinRate: 'rate',
  forehandWinRate: 'rate',
  twenties: 'small',
  forties: 'small',
  robs: 'small',
  claims: 'small',
  ausCalls: 'rate',
  untergaigeln: 'rate',
  uebergaigeln: 'rate',
  challenges: 'rate',
  challengesUpheld: 'rate',
  thinkingSeconds: 'large',
  trumpsDealt: 'small',
  acesDealt: 'small',
  pairsDealt: 'small',
};

export const METRICS = keysOf(METRIC_UNITS);

export const METRIC_WORDS = defineTexts<Record<Metric, [name: string, meaning: string]>>({
  en: {
    winRate: ['Hands won', 'The share of hands in which the side came first.'],
    points: ['Points per hand', "The side's points from tricks, melds and bonuses."],
    gigackelGiven: ['Gigackel given', 'The share of hands that were won as a Gigackel.'],
    gigackelTaken: ['Gigackel taken', 'The share of hands that were lost as a Gigackel.'],
    openingWinRate: ['Won as opener', 'Of the hands that a player opened, the share won.'],
    forehandWinRate: ['Won as forehand', 'Of the hands as forehand, the share won.'],
    twenties: ['Twenties', 'Pairs melded in a plain suit, per player and hand.'],
    forties: ['Forties', 'Pairs melded in trumps, per player and hand.'],
    robs: ['Trump robbed', 'How often the face-up trump was robbed, per player and hand.'],
    claims: ['Diß laid down', 'How often the face-up trump was claimed, per player and hand.'],
    ausCalls: ['Called Aus', 'The share of hands in which a player called Aus, rightly or not.'],
    untergaigeln: ['Untergaigelt', 'Of the Aus calls, the share made below 101.'],
    uebergaigeln: ['Übergaigelt', 'The share of hands in which a player played on instead of calling Aus.'],
    challenges: ['Challenged', 'The share of hands in which a player challenged another side.'],
    challengesUpheld: ['Challenged rightly', 'Of the challenges, the share that was right.'],
    thinkingSeconds: ['Seconds per card', 'The time taken for a card, without house bots and stand-ins.'],
    trumpsDealt: ['Trumps dealt', 'Trumps among the cards dealt to a player.'],
    acesDealt: ['Aces dealt', 'Aces among the cards dealt to a player.'],
    pairsDealt: ['Pairs dealt', 'Pairs that can be melded among the cards dealt to a player.'],
  },
  de: {
    winRate: ['Spiele gewonnen', 'Der Anteil der Spiele, in denen die Partei vorn lag.'],
    points: ['Augen pro Spiel', 'Die Augen der Partei aus Stichen, Meldungen und Zuschlägen.'],
    gigackelGiven: ['Gigackel verteilt', 'Der Anteil der Spiele, die mit Gigackel gewonnen wurden.'],
    gigackelTaken: ['Gigackel kassiert', 'Der Anteil der Spiele, die mit Gigackel verloren wurden.'],
    openingWinRate: ['Siege als Eröffner', 'Von den selbst eröffneten Spielen der Anteil der gewonnenen.'],
    forehandWinRate: ['Siege als Vorhand', 'Von den Spielen als Vorhand der Anteil der gewonnenen.'],
    twenties: ['Zwanziger', 'Gemeldete Paare außer in Trumpf, pro Spieler und Spiel.'],
    forties: ['Vierziger', 'Gemeldete Paare in Trumpf, pro Spieler und Spiel.'],
    robs: ['Trumpf geraubt', 'Wie oft der offene Trumpf geraubt wurde, pro Spieler und Spiel.'],
    claims: ['Diß untergelegt', 'Wie oft der offene Trumpf beansprucht wurde, pro Spieler und Spiel.'],
    ausCalls: ['Aus gerufen', 'Der Anteil der Spiele, in denen ein Spieler Aus rief, zu Recht oder nicht.'],
    untergaigeln: ['Untergaigelt', 'Von den Aus-Rufen der Anteil unter 101.'],
    uebergaigeln: [
      'Übergaigelt',
      'Der Anteil der Spiele, in denen ein Spieler weiterspielte, statt Aus zu rufen.',
    ],
    challenges: [
      'Angezweifelt',
      'Der Anteil der Spiele, in denen ein Spieler eine andere Partei anzweifelte.',
    ],
    challengesUpheld: ['Zu Recht angezweifelt', 'Von den Zweifeln der Anteil der berechtigten.'],
    thinkingSeconds: ['Sekunden pro Karte', 'Die Bedenkzeit für eine Karte, ohne Hausbots und Vertretungen.'],
    trumpsDealt: ['Trümpfe bekommen', 'Trümpfe unter den Karten, die ein Spieler ausgeteilt bekam.'],
    acesDealt: ['Asse bekommen', 'Asse unter den Karten, die ein Spieler ausgeteilt bekam.'],
    pairsDealt: ['Paare bekommen', 'Meldbare Paare unter den Karten, die ein Spieler ausgeteilt bekam.'],
  },
});
