import type { Metric } from '@gaigel/client';
import { keysOf } from '../../shared/address/parameters';
import { defineTexts } from '../../shared/language/texts';

/** A metric is a rate, a large mean that is shown with one decimal, or a small mean that is shown with two. */
export type MetricUnit = 'rate' | 'large' | 'small';

export const METRIC_UNITS: Record<Metric, MetricUnit> = {
  winRate: 'rate',
  points: 'large',
  gigackelHands: 'rate',
  gigackelGiven: 'rate',
  gigackelTaken: 'rate',
  openingWinRate: 'rate',
  forehandWinRate: 'rate',
  twenties: 'small',
  forties: 'small',
  robs: 'small',
  claims: 'small',
  ausHands: 'rate',
  ausCalls: 'rate',
  untergaigeln: 'rate',
  uebergaigelnHands: 'rate',
  uebergaigeln: 'rate',
  challengeHands: 'rate',
  challenges: 'rate',
  challengesUpheld: 'rate',
  thinkingSeconds: 'large',
  trumpsDealt: 'small',
  acesDealt: 'small',
  pairsDealt: 'small',
};

export const METRICS = keysOf(METRIC_UNITS);

/** Each text holds for a player and for the server, so it says what is counted: hands, sides or players. */
export const METRIC_WORDS = defineTexts<Record<Metric, [name: string, meaning: string]>>({
  en: {
    winRate: ['Hands won', 'How often a side came first, per side and hand.'],
    points: ['Points per hand', "A side's points from tricks, melds and bonuses, per side and hand."],
    gigackelHands: ['Hands with a Gigackel', 'The share of hands that ended in a Gigackel, whoever gave it.'],
    gigackelGiven: ['Gigackel given', 'How often a side won with a Gigackel, per side and hand.'],
    gigackelTaken: [
      'Gigackel taken',
      'How often a side lost a hand that ended in a Gigackel, per side and hand.',
    ],
    openingWinRate: ['Won as opener', "Of the openings, the share after which the opener's side won."],
    forehandWinRate: ['Won as forehand', "Of the turns as forehand, the share in which forehand's side won."],
    twenties: ['Twenties', 'Pairs melded in a plain suit, per player and hand.'],
    forties: ['Forties', 'Pairs melded in trumps, per player and hand.'],
    robs: ['Trump robbed', 'How often the face-up trump was robbed, per player and hand.'],
    claims: ['Diß laid down', 'How often the face-up trump was claimed, per player and hand.'],
    ausHands: ['Hands with an Aus call', 'The share of hands in which anybody called Aus, rightly or not.'],
    ausCalls: ['Called Aus', 'How often a player called Aus, rightly or not, per player and hand.'],
    untergaigeln: ['Untergaigelt', 'Of the Aus calls, the share made below 101.'],
    uebergaigelnHands: [
      'Hands with Übergaigeln',
      'The share of hands in which anybody played on instead of calling Aus.',
    ],
    uebergaigeln: [
      'Übergaigelt',
      'How often a player played on instead of calling Aus, per player and hand.',
    ],
    challengeHands: [
      'Hands with a challenge',
      'The share of hands in which anybody challenged another side.',
    ],
    challenges: ['Challenged', 'How often a player challenged another side, per player and hand.'],
    challengesUpheld: ['Challenged rightly', 'Of the challenges, the share that was right.'],
    thinkingSeconds: [
      'Seconds per card',
      'The time taken for a card, without house bots, stand-ins and imported hands.',
    ],
    trumpsDealt: ['Trumps dealt', 'Trumps among the cards dealt, per player and hand.'],
    acesDealt: ['Aces dealt', 'Aces among the cards dealt, per player and hand.'],
    pairsDealt: ['Pairs dealt', 'Pairs of König and Ober among the cards dealt, per player and hand.'],
  },
  de: {
    winRate: ['Spiele gewonnen', 'Wie oft eine Partei vorn lag, pro Partei und Spiel.'],
    points: ['Augen pro Spiel', 'Die Augen aus Stichen, Meldungen und Zuschlägen, pro Partei und Spiel.'],
    gigackelHands: [
      'Spiele mit Gigackel',
      'Der Anteil der Spiele, die mit einem Gigackel endeten, egal für wen.',
    ],
    gigackelGiven: ['Gigackel verteilt', 'Wie oft eine Partei mit Gigackel gewann, pro Partei und Spiel.'],
    gigackelTaken: [
      'Gigackel kassiert',
      'Wie oft eine Partei ein Spiel verlor, das mit Gigackel endete, pro Partei und Spiel.',
    ],
    openingWinRate: [
      'Siege als Eröffner',
      'Von den Eröffnungen der Anteil, nach dem die eröffnende Partei gewann.',
    ],
    forehandWinRate: [
      'Siege als Vorhand',
      'Von den Spielen als Vorhand der Anteil, den die Partei der Vorhand gewann.',
    ],
    twenties: ['Zwanziger', 'Gemeldete Paare außer in Trumpf, pro Spieler und Spiel.'],
    forties: ['Vierziger', 'Gemeldete Paare in Trumpf, pro Spieler und Spiel.'],
    robs: ['Trumpf geraubt', 'Wie oft der offene Trumpf geraubt wurde, pro Spieler und Spiel.'],
    claims: ['Diß untergelegt', 'Wie oft der offene Trumpf beansprucht wurde, pro Spieler und Spiel.'],
    ausHands: [
      'Spiele mit Aus-Ruf',
      'Der Anteil der Spiele, in denen irgendwer Aus rief, zu Recht oder nicht.',
    ],
    ausCalls: ['Aus gerufen', 'Wie oft ein Spieler Aus rief, zu Recht oder nicht, pro Spieler und Spiel.'],
    untergaigeln: ['Untergaigelt', 'Von den Aus-Rufen der Anteil unter 101.'],
    uebergaigelnHands: [
      'Spiele mit Übergaigeln',
      'Der Anteil der Spiele, in denen irgendwer weiterspielte, statt Aus zu rufen.',
    ],
    uebergaigeln: [
      'Übergaigelt',
      'Wie oft ein Spieler weiterspielte, statt Aus zu rufen, pro Spieler und Spiel.',
    ],
    challengeHands: [
      'Spiele mit Anzweifeln',
      'Der Anteil der Spiele, in denen irgendwer eine andere Partei anzweifelte.',
    ],
    challenges: [
      'Angezweifelt',
      'Wie oft ein Spieler eine andere Partei anzweifelte, pro Spieler und Spiel.',
    ],
    challengesUpheld: ['Zu Recht angezweifelt', 'Von den Zweifeln der Anteil der berechtigten.'],
    thinkingSeconds: [
      'Sekunden pro Karte',
      'Die Bedenkzeit für eine Karte, ohne Hausbots, Vertretungen und importierte Spiele.',
    ],
    trumpsDealt: ['Trümpfe bekommen', 'Trümpfe unter den ausgeteilten Karten, pro Spieler und Spiel.'],
    acesDealt: ['Asse bekommen', 'Asse unter den ausgeteilten Karten, pro Spieler und Spiel.'],
    pairsDealt: [
      'Paare bekommen',
      'Paare aus König und Ober unter den ausgeteilten Karten, pro Spieler und Spiel.',
    ],
  },
});
