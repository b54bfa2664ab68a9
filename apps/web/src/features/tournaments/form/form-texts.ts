import { defineTexts } from '../../../shared/language/texts';

export const TOURNAMENT_FORM_TEXTS = defineTexts({
  en: {
    kind: 'Kind',
    kindHints: {
      preisgaigel: 'Everybody plays alone, at tables of three that are drawn anew each round.',
      kreuzgaigel: 'Fixed pairs play one match each round, against a pair with a similar standing.',
    },
    access: 'Who may enter',
    accesses: { public: 'Anybody', invitation: 'By invitation' },
    accessHints: {
      public: 'It is listed on the first page.',
      invitation: 'Only those with the link or the QR code. Hands and results are still public.',
    },
    more: 'More settings',
    rounds: 'Rounds',
    eachRound: 'Each round',
    nextRound: 'Next round',
    nextRounds: { onWord: 'On the organiser’s word', atOnce: 'At once' },
    nextRoundHints: {
      onWord: 'You start each round, so there is time for a break.',
      atOnce: 'It is drawn as soon as the last table has finished.',
    },
    bots: 'Bots at short tables',
    botsHint: 'They fill empty seats, and stay out of the standings.',
    needsAgreement: 'If a change bears on their play, the players must agree to it before the next round.',
    started:
      'The rules are fixed now. Changes hold from the next round on; to finish sooner, choose fewer rounds.',
  },
  de: {
    kind: 'Art',
    kindHints: {
      preisgaigel: 'Jeder spielt für sich, an Dreiertischen, die jede Runde neu ausgelost werden.',
      kreuzgaigel: 'Feste Paare spielen pro Runde eine Partie, gegen ein Paar mit ähnlichem Stand.',
    },
    access: 'Wer mitspielen darf',
    accesses: { public: 'Alle', invitation: 'Auf Einladung' },
    accessHints: {
      public: 'Das Turnier steht auf der Startseite.',
      invitation: 'Nur wer den Link oder den QR-Code hat. Spiele und Ergebnisse sind trotzdem öffentlich.',
    },
    more: 'Weitere Einstellungen',
    rounds: 'Runden',
    eachRound: 'Pro Runde',
    nextRound: 'Nächste Runde',
    nextRounds: { onWord: 'Auf Ansage', atOnce: 'Sofort' },
    nextRoundHints: {
      onWord: 'Du startest jede Runde selbst, so bleibt Zeit für eine Pause.',
      atOnce: 'Sie wird ausgelost, sobald der letzte Tisch fertig ist.',
    },
    bots: 'Bots zum Auffüllen',
    botsHint: 'Sie besetzen freie Plätze und kommen nicht in die Wertung.',
    needsAgreement: 'Betrifft eine Änderung ihr Spiel, müssen die Spieler vor der nächsten Runde zustimmen.',
    started:
      'Die Regeln stehen jetzt fest. Änderungen gelten ab der nächsten Runde; wer früher aufhören will, wählt weniger Runden.',
  },
});
