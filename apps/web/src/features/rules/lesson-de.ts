import type { Lesson } from './chapters';

export const GERMAN_LESSON: Lesson = {
  goal: {
    title: 'Das Ziel',
    paragraphs: [
      'Sammle mit Stichen und Meldungen *101 Augen* und sag *Aus*, bevor es die anderen tun. Gezählt wird im Kopf.',
      'Zu zweit oder zu dritt spielt jeder für sich. Zu viert oder zu sechst gibt es zwei Parteien: Auf jedem zweiten Platz sitzt ein Partner, und eure Augen zählen zusammen.',
    ],
  },
  cards: {
    title: 'Die Karten',
    paragraphs: [
      'Es gibt vier Farben mit je sechs Karten, und jede Karte gibt es doppelt. Je mehr Augen, desto stärker: Der Zehner kommt also gleich nach dem Ass.',
    ],
  },
  tricks: {
    title: 'Stechen und Ziehen',
    paragraphs: [
      'Jeder bekommt fünf Karten. Eine weitere wird aufgedeckt, ihre Farbe ist *Trumpf*. Der Rest liegt als *Talon* darauf.',
      'Reihum spielt jeder eine Karte, und solange der Talon liegt, *darfst du jede spielen*. Den Stich macht der höchste Trumpf, sonst die höchste Karte der angespielten Farbe. Von zwei gleichen gewinnt die erste.',
      'Danach zieht jeder eine Karte nach, und wer den Stich hat, spielt aus.',
    ],
  },
  opening: {
    title: 'Der erste Stich',
    paragraphs: [
      'Trumpf sticht noch nicht, und du darfst ihn nur spielen, wenn du nichts anderes hast. *Vorhand*, also wer nach dem Geber sitzt, wählt eine Eröffnung:',
    ],
  },
  melds: {
    title: 'Melden',
    paragraphs: [
      'Hast du *König und Ober* einer Farbe, zeigst du sie und bekommst Augen dafür. Deine Partei braucht vorher einen Stich. Dann darfst du jederzeit melden, und die Karten bleiben auf deiner Hand.',
    ],
  },
  robbing: {
    title: 'Rauben und Unterlegen',
    paragraphs: [
      'Der Trumpf-Siebener heißt *Diß*. Bist du dran und hat deine Partei einen Stich, darfst du *rauben*: Du tauschst die Diß gegen die offene Trumpfkarte.',
      'Oder du *legst die Diß unter* den Talon. Dann darf dein Partner die Karte mit der anderen Diß holen, etwa für sein Paar, und du bekommst deine zurück. Sonst gehört sie dir, spätestens vor dem letzten Ziehen.',
    ],
  },
  talon: {
    title: 'Der leere Talon',
    paragraphs: [
      'Nach dem letzten Ziehen wird es streng. Du musst *Farbe bekennen*. Kannst du das nicht, musst du *trumpfen*. Und dabei musst du *stechen*, wenn es geht, sogar deinen Partner.',
    ],
  },
  aus: {
    title: 'Aus',
    paragraphs: [
      'Sobald deine Partei 101 hat, sag *Aus*. Dann wird gezählt, und wenn es stimmt, gehört das Spiel euch.',
      'Sind es weniger als 101, hast du *untergaigelt* und verlierst doppelt.',
      'Spielst du mit 101 weiter, hast du *übergaigelt*. Aus gewinnt dann immer noch. Merkt es aber vorher ein Gegner, darf er *anzweifeln*, und du verlierst doppelt. Wer zu Unrecht anzweifelt, verliert selbst doppelt.',
    ],
  },
  match: {
    title: 'Gigackel, Deckel und Putzen',
    paragraphs: [
      'Wer ein Spiel verliert, nimmt einen *Deckel* aus der Mitte. Ganz ohne Stich zu verlieren heißt *Gigackel* und kostet zwei.',
      'Ist die Mitte leer, beginnt das *Putzen*: Jetzt werden die Sieger eines Spiels einen Deckel los, oder zwei. Wer zuerst keinen mehr hat, gewinnt die Partie.',
    ],
  },
  winken: {
    title: 'Winken',
    paragraphs: [
      'Partner dürfen sich Zeichen geben: „Spiel diese Farbe“, „Ich hab das Ass“, „Ich hab König oder Ober“, „Ich bin stark in Trumpf“. Je öfter du winkst, desto eher sieht es ein Gegner. Stimmen muss ein Zeichen nicht.',
    ],
  },
  five: {
    title: 'Auf fünf spielen',
    paragraphs: [
      'Nach manchen Hausregeln gewinnen fünf Karten einer Art das Spiel. Du sagst den Versuch im ersten Stich an und darfst danach nicht rauben.',
      '*Auf Siebener* braucht vier Siebener, *auf Farbe* vier Karten einer Farbe. Du wirfst immer die fremde Karte ab und musst die fünfte ziehen, bevor ein Gegner 101 hat. *Auf Dissle* sammelt Vorhand fünf Siebener, egal womit sie anfängt, verliert aber mit dem ersten eigenen Stich.',
    ],
  },
  three: {
    title: 'Zu dritt',
    paragraphs: [
      'Zu dritt geht es über eine feste Zahl von Spielen um Preispunkte: *5, 3 und 1*, je nach Platz. Wer keinen Stich hat oder falsch ansagt, geht leer aus, und sein Anteil fällt an den Ersten.',
    ],
  },
};
