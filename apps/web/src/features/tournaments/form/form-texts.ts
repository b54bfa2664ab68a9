import { defineTexts } from '../../../shared/language/texts';

export const TOURNAMENT_FORM_TEXTS = defineTexts({
  en: {
    kind: 'Kind',
    kindHints: {
      preisgaigel: 'Everybody plays alone, at tables of three that are drawn anew each round.',
      kreuzgaigel: 'Two pairs play at each table.',
    },
    cardsHints: {
      online: 'Everybody plays on a phone or a computer.',
      real: 'You enter the names, print the draw and type in the results. Nobody else needs a device.',
    },
    partnersHints: {
      chosen: 'Fixed pairs play one match each round, against a pair with a similar standing.',
      drawn: 'The lot makes the pairs with the first round. They stay together, and are ranked as pairs.',
      redrawn: 'Everybody gets a new partner each round, and is ranked alone.',
    },
    scoring: 'What counts',
    scoringHints: {
      prizePoints: 'Each hand gives 9 points: 5-3-1, 6-3-0 or 9-0-0.',
      matchesWon: 'Each round is one match, and its winners get a win.',
      handsWon: 'Each hand that is won counts 1.',
      stakes: 'Each hand that is won counts its stake: 1, or 2 for a Gigackel.',
    },
    playOffHint: 'After the rounds they play for the title, and whoever loses is out.',
    access: 'Who may enter',
    accesses: { public: 'Anybody', invitation: 'By invitation' },
    accessHints: {
      public: 'It is listed on the first page.',
      invitation: 'Only those with the link or the QR code. Hands and results are still public.',
    },
    realAccessHints: {
      public: 'It is listed on the first page, so anybody can see the names and enter.',
      invitation: 'It is not listed. Only those with the link see the names.',
    },
    clubAccessHints: {
      public: 'Only the club lists it. Whoever finds it can enter. Online hands are public.',
      invitation: 'Only linked members and those with the invite link can enter. Online hands are public.',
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
      kreuzgaigel: 'An jedem Tisch spielen zwei Paare.',
    },
    cardsHints: {
      online: 'Alle spielen am Handy oder am Rechner.',
      real: 'Du trägst die Namen ein, druckst die Auslosung und tippst die Ergebnisse ein. Sonst braucht niemand ein Gerät.',
    },
    partnersHints: {
      chosen: 'Feste Paare spielen pro Runde eine Partie, gegen ein Paar mit ähnlichem Stand.',
      drawn:
        'Die Paare werden mit der ersten Runde gelost. Sie bleiben zusammen und werden als Paar gewertet.',
      redrawn: 'Jeder bekommt jede Runde einen neuen Partner und wird einzeln gewertet.',
    },
    scoring: 'Was zählt',
    scoringHints: {
      prizePoints: 'Jedes Spiel bringt 9 Punkte: 5-3-1, 6-3-0 oder 9-0-0.',
      matchesWon: 'Jede Runde ist eine Partie, und wer sie gewinnt, bekommt einen Sieg.',
      handsWon: 'Jedes gewonnene Spiel zählt 1.',
      stakes: 'Jedes gewonnene Spiel zählt seinen Einsatz: 1, bei einem Gigackel 2.',
    },
    playOffHint: 'Sie spielen nach den Runden um den Titel. Wer verliert, scheidet aus.',
    access: 'Wer mitspielen darf',
    accesses: { public: 'Alle', invitation: 'Auf Einladung' },
    accessHints: {
      public: 'Das Turnier steht auf der Startseite.',
      invitation: 'Nur wer den Link oder den QR-Code hat. Spiele und Ergebnisse sind trotzdem öffentlich.',
    },
    realAccessHints: {
      public: 'Das Turnier steht auf der Startseite. Jeder kann die Namen sehen und sich eintragen.',
      invitation: 'Das Turnier steht in keiner Liste. Die Namen sieht nur, wer den Link hat.',
    },
    clubAccessHints: {
      public:
        'Der Abend steht nur beim Verein. Wer ihn findet, kann sich eintragen. Online-Spiele sind öffentlich.',
      invitation: 'Nur verknüpfte Mitglieder und wer den Einladungslink hat. Online-Spiele sind öffentlich.',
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
