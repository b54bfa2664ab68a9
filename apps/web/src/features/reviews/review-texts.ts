import { defineTexts } from '../../shared/language/texts';

export const REVIEW_TEXTS = defineTexts({
  en: {
    title: 'Review',
    ask: 'Review this hand',
    askAgain: 'Review it anew, with reasons',
    waiting: (ahead: number): string =>
      ahead === 0 ? 'Starting …' : `Waiting for ${ahead} other ${ahead === 1 ? 'hand' : 'hands'} …`,
    working: 'Weighing every move …',
    curve: "Each side's chance of winning through the hand, with all seats' cards known",
    previous: 'Previous mistake',
    next: 'Next mistake',
    marks: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
    missedMark: 'Missed',
    cost: (loss: string, error: string): string => `cost ${loss} ± ${error} percentage points.`,
    judgedFor: (name: string): string => `Chances by what ${name} knew`,
    noClearLoss: 'No clear loss.',
    made: 'played',
    better: 'better',
    byStandIn: 'A stand-in made this move.',
    forced: 'There was no choice.',
    pickAMove:
      "The curve knows every seat's cards, but a move is judged only on what its player knew. Go to one to see what else was possible.",
    noMistakes: 'No clear mistake was found. Go to a move to see what else was possible.',
    accuracy: 'Accuracy',
    accuracyNote:
      'A decision scores 100% if it lost no chance, and nothing if it lost 20 percentage points. The moves of a stand-in do not count.',
    decisions: (count: number): string => `${count} ${count === 1 ? 'decision' : 'decisions'}`,
    missed: {
      meld: (name: string, pair: string): string => `${name} could have melded ${pair}, and never did.`,
      rob: (name: string): string => `${name} could have robbed the face-up card, and never did.`,
      aus: (name: string): string => `${name} had 101, and played on instead of calling Aus.`,
      challenge: (name: string): string => `${name} let an Übergaigeln pass unchallenged.`,
    },
    diss: 'the Diß',
    standInFor: (name: string): string => `The stand-in for ${name}`,
    moves: {
      wait: 'Wait',
      meld: 'Meld',
      meldDiss: 'Meld Diß',
      rob: 'Rob',
      claim: 'Lay Diß',
      aus: 'Aus',
      challenge: 'Challenge',
    },
  },
  de: {
    title: 'Analyse',
    ask: 'Dieses Spiel analysieren',
    askAgain: 'Neu analysieren, mit Gründen',
    waiting: (ahead) =>
      ahead === 0
        ? 'Geht gleich los …'
        : `Vorher ${ahead === 1 ? 'kommt 1 Spiel' : `kommen ${ahead} Spiele`} dran …`,
    working: 'Jeder Zug wird abgewogen …',
    curve: 'Die Siegchance jeder Partei im Lauf des Spiels, wenn man alle Handkarten kennt',
    previous: 'Voriger Fehler',
    next: 'Nächster Fehler',
    marks: { inaccuracy: 'Ungenauigkeit', mistake: 'Fehler', blunder: 'Patzer' },
    missedMark: 'Verpasst',
    cost: (loss, error) => `kostete ${loss} ± ${error} Prozentpunkte.`,
    judgedFor: (name) => `Chancen nach dem, was ${name} wusste`,
    noClearLoss: 'Kein klarer Verlust.',
    made: 'gespielt',
    better: 'besser',
    byStandIn: 'Diesen Zug machte eine Vertretung.',
    forced: 'Es gab keine Wahl.',
    pickAMove:
      'Die Kurve kennt alle Handkarten. Ein Zug wird aber nur nach dem beurteilt, was man selbst wusste. Geh zu einem, um zu sehen, was sonst möglich war.',
    noMistakes: 'Es fand sich kein klarer Fehler. Geh zu einem Zug, um zu sehen, was sonst möglich war.',
    accuracy: 'Genauigkeit',
    accuracyNote:
      'Eine Entscheidung zählt 100 %, wenn sie keine Siegchance kostet, und nichts, wenn sie 20 Prozentpunkte kostet. Züge einer Vertretung zählen nicht.',
    decisions: (count) => `${count} ${count === 1 ? 'Entscheidung' : 'Entscheidungen'}`,
    missed: {
      meld: (name, pair) => `${name} hätte ${pair} melden können und tat es nie.`,
      rob: (name) => `${name} hätte die offene Karte rauben können und tat es nie.`,
      aus: (name) => `${name} hatte 101 und spielte weiter, statt Aus zu rufen.`,
      challenge: (name) => `${name} ließ ein Übergaigeln durchgehen.`,
    },
    diss: 'die Diß',
    standInFor: (name) => `Die Vertretung für ${name}`,
    moves: {
      wait: 'Warten',
      meld: 'Melden',
      meldDiss: 'Diß melden',
      rob: 'Rauben',
      claim: 'Diß legen',
      aus: 'Aus',
      challenge: 'Anzweifeln',
    },
  },
});
