import type { OptionWords } from './option-words';

export const GERMAN_OPTIONS: OptionWords = {
  players: {
    name: 'Spieler',
    meanings: {
      2: 'Einer gegen einen.',
      3: 'Jeder spielt für sich.',
      4: 'Kreuzgaigel: zwei gegen zwei.',
      6: 'Drei gegen drei.',
    },
  },
  handSize: {
    name: 'Karten auf der Hand',
    meanings: { 5: 'Jeder hält fünf Karten.', 4: 'Jeder hält vier Karten. Nur zu sechst.' },
  },
  trumpTurn: {
    name: 'Trumpf aufdecken',
    labels: { afterDeal: 'nach dem Geben', afterFirstPacket: 'zwischendurch' },
    meanings: {
      afterDeal: 'Die Trumpfkarte wird aufgedeckt, wenn alle ihre Karten haben.',
      afterFirstPacket: 'Die Trumpfkarte wird nach der ersten Runde des Gebens aufgedeckt.',
    },
  },
  geElfen: {
    name: 'Ge-Elfen',
    meanings: {
      true: 'Vorhand darf offen mit einem Ass eröffnen, das nicht Trumpf ist. Niemand kann es stechen.',
      false: 'Es gibt keine Eröffnung mit einem offenen Ass, das immer gewinnt.',
    },
  },
  openLead: {
    name: 'Offenes Anspiel',
    meanings: {
      true: 'Vorhand darf jede Karte offen anspielen, wie in jedem anderen Stich.',
      false: 'Der erste Stich beginnt immer mit einer der Eröffnungen.',
    },
  },
  zweiteAlteAnyRank: {
    name: 'Zweite Alte mit jeder Karte',
    meanings: {
      true: 'Zweite Alte geht mit jeder Karte, die nicht Trumpf ist.',
      false: 'Zweite Alte geht nur mit einem Ass.',
    },
  },
  zweiteAlteWinsHand: {
    name: 'Zweite Alte gewinnt das Spiel',
    meanings: {
      true: 'Legt ein Gegner die gleiche Karte, gewinnt er sofort das ganze Spiel.',
      false: 'Die gleiche Karte gewinnt nur den Stich.',
    },
  },
  firstTrickTrump: {
    name: 'Trumpf im ersten Stich',
    labels: { forbidden: 'verboten', powerless: 'sticht nicht', loses: 'verliert' },
    meanings: {
      forbidden: 'Solange du eine andere Farbe hast, kannst du keinen Trumpf spielen.',
      powerless: 'Du darfst Trumpf spielen, aber er sticht nicht.',
      loses: 'Wer ohne Not Trumpf spielt, verliert das Spiel.',
    },
  },
  meldTiming: {
    name: 'Melden',
    labels: { anyTime: 'jederzeit', onLead: 'beim Ausspielen' },
    meanings: {
      anyTime: 'Sobald deine Partei einen Stich hat, meldest du, wann du willst.',
      onLead: 'Du meldest nur, bevor du zu einem Stich ausspielst.',
    },
  },
  playFromPair: {
    name: 'Aus dem Paar spielen',
    meanings: {
      true: 'Nach dem Melden spielst du als Nächstes diesen König oder Ober, wenn die übrigen Regeln es zulassen.',
      false: 'Nach dem Melden spielst du, was du willst.',
    },
  },
  secondPair: {
    name: 'Zweites Paar einer Farbe',
    labels: { separate: 'einzeln', allFourShown: 'alle vier zeigen' },
    meanings: {
      separate: 'Ein neuer König und ein neuer Ober reichen, um die Farbe noch mal zu melden.',
      allFourShown: 'Für die zweite Meldung musst du beide Paare zugleich auf der Hand haben.',
    },
  },
  meldAfterTalon: {
    name: 'Melden ohne Talon',
    meanings: {
      true: 'Du darfst auch noch melden, wenn der Talon leer ist.',
      false: 'Mit dem letzten Ziehen ist Schluss mit Melden.',
    },
  },
  meldDiss: {
    name: 'Diß melden',
    meanings: {
      true: 'Solange der Talon liegt, darf jeder einmal den Trumpf-Siebener für 10 Augen zeigen.',
      false: 'Der Trumpf-Siebener bringt keine Augen.',
    },
  },
  robNeedsTrick: {
    name: 'Rauben erst nach einem Stich',
    meanings: {
      true: 'Deine Partei braucht einen Stich, bevor du raubst oder die Diß unterlegst.',
      false: 'Du darfst von Anfang an rauben oder die Diß unterlegen.',
    },
  },
  secondDiss: {
    name: 'Mit der zweiten Diß raubt',
    labels: { partner: 'der Partner', anyone: 'jeder', nobody: 'niemand' },
    meanings: {
      partner: 'Liegt eine Diß unter dem Talon, darf nur ein Partner mit der anderen rauben.',
      anyone: 'Liegt eine Diß unter dem Talon, darf jeder mit der anderen rauben.',
      nobody: 'Wer seine Diß unterlegt, hat die Trumpfkarte sicher.',
    },
  },
  autoAus: {
    name: 'Automatisches Aus',
    meanings: {
      true: 'Bei 101 endet das Spiel von selbst. Niemand sagt Aus oder zweifelt an.',
      false: 'Du zählst selbst mit und sagst Aus.',
    },
  },
  ausAfterOwnTrick: {
    name: 'Aus nur nach eigenem Stich',
    meanings: {
      true: 'Nur die Partei mit dem jüngsten Stich darf Aus sagen.',
      false: 'Jede Partei mit einem Stich darf jederzeit Aus sagen.',
    },
  },
  falseAusStake: {
    name: 'Untergaigeln kostet',
    meanings: {
      2: 'Wer unter 101 Aus sagt, verliert doppelt.',
      1: 'Wer unter 101 Aus sagt, verliert einfach.',
    },
  },
  lastTrickBonus: {
    name: 'Zugabe für den letzten Stich',
    meanings: {
      0: 'Der letzte Stich zählt wie jeder andere.',
      10: 'Wird ganz ausgespielt, bringt der letzte Stich 10 Augen dazu.',
    },
  },
  doubleUnder30: {
    name: 'Unter 30 doppelt',
    meanings: {
      true: 'Wer mit weniger als 30 Augen verliert, verliert doppelt, wie ohne Stich.',
      false: 'Ein Stich rettet vor dem Gigackel, auch mit wenigen Augen.',
    },
  },
  dissleGaigel: {
    name: 'Dissle-Gaigel',
    meanings: {
      true: 'Ein Sieg zählt doppelt, wenn die Sieger den jüngsten Stich mit einem Siebener gemacht haben.',
      false: 'Ein Siegstich mit einem Siebener zählt wie jeder andere.',
    },
  },
  fiveSevens: {
    name: 'Fünf Siebener',
    meanings: {
      true: 'Fünf Siebener nach dem Geben gewinnen. Mit vieren darfst du auf Siebener spielen.',
      false: 'Fünf Siebener nach dem Geben gewinnen nichts, und niemand spielt auf Siebener.',
    },
  },
  aufDissle: {
    name: 'Auf Dissle',
    meanings: {
      true: 'Vorhand darf ansagen, fünf Siebener zu sammeln, ohne einen Stich zu machen.',
      false: 'Vorhand darf nicht ansagen, fünf Siebener zu sammeln.',
    },
  },
  aufFarbe: {
    name: 'Auf Farbe',
    meanings: {
      true: 'Mit vier Karten einer Farbe darfst du auf die fünfte spielen. Sie gewinnt das Spiel.',
      false: 'Fünf Karten einer Farbe gewinnen nichts.',
    },
  },
};
