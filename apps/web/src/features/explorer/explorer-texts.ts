import type { CardKind, Decider, DecisionChoice, DecisionKind } from '@gaigel/client';
import { OPENINGS } from '../../shared/language/game-terms';
import { defineTexts } from '../../shared/language/texts';

export const EXPLORER_TEXTS = defineTexts({
  en: {
    title: 'Decisions',
    kindsLabel: 'Decision',
    kinds: {
      opening: 'Which opening?',
      rob: 'Rob or wait?',
      meldTwenty: 'Twenty now or later?',
      meldForty: 'Forty now or later?',
      cut: 'Knock or cut?',
    } satisfies Record<DecisionKind, string>,
    counted: {
      opening: 'It counts each opening for which forehand had a choice.',
      rob: 'It counts the first turn of a hand on which a player could rob, unless a side already had 101.',
      meldTwenty:
        'It counts a player’s first chance of a hand to meld twenty, unless it reached 101 or a side was already there. “Now” is before their next card.',
      meldForty:
        'It counts a player’s first chance of a hand to meld forty, unless it reached 101 or a side was already there. “Now” is before their next card.',
      cut: 'It counts tables that allow knocking. The cutter has seen no card yet, so trumps and aces cannot narrow this. With a fair shuffle, any difference is chance or comes from who likes to knock.',
    } satisfies Record<DecisionKind, string>,
    caution: 'This is what happened, not what is best.',
    why: 'Players who chose differently also held different cards, and played differently.',
    population:
      'Only public hands that were played here count, without the moves of a stand-in. Wins and points are those of the deciding player’s side.',
    choices: {
      ...OPENINGS,
      rob: 'Rob',
      claim: 'Lay Diß',
      meld: 'Meld now',
      wait: 'Wait',
      cut: 'Cut',
      knock: 'Knock',
    } satisfies Record<DecisionChoice, string>,
    trump: 'Trump',
    deciders: { people: 'People', bots: 'Bots' } satisfies Record<Decider, string>,
    occasions: (count: string): string => (count === '1' ? '1 decision' : `${count} decisions`),
    trumpsHeld: 'Trumps in hand',
    acesHeld: 'Aces in hand',
    byCard: 'Split by the card led',
    share: 'How often',
    winRate: 'Hands won',
    points: 'Points',
    examples: 'Example hands',
    outcome: (won: boolean): string => (won ? 'won' : 'lost'),
    example: (choice: string, number: number, outcome: string): string =>
      `${choice}, example ${number}: ${outcome}`,
    nothingYet: 'No such decision has been made here yet.',
    nothingFits: 'No decision fits these filters.',
    widen: 'Show without filters',
    others: 'See what others did',
  },
  de: {
    title: 'Entscheidungen',
    kindsLabel: 'Entscheidung',
    kinds: {
      opening: 'Welche Eröffnung?',
      rob: 'Rauben oder warten?',
      meldTwenty: 'Zwanzig gleich oder später?',
      meldForty: 'Vierzig gleich oder später?',
      cut: 'Klopfen oder abheben?',
    },
    counted: {
      opening: 'Gezählt wird jede Eröffnung, bei der die Vorhand eine Wahl hatte.',
      rob: 'Gezählt wird der erste Zug im Spiel, in dem jemand rauben durfte, außer eine Partei hatte schon 101.',
      meldTwenty:
        'Gezählt wird die erste Gelegenheit im Spiel, Zwanzig zu melden, außer sie reichte für 101 oder eine Partei war schon so weit. „Gleich“ heißt: vor der nächsten eigenen Karte.',
      meldForty:
        'Gezählt wird die erste Gelegenheit im Spiel, Vierzig zu melden, außer sie reichte für 101 oder eine Partei war schon so weit. „Gleich“ heißt: vor der nächsten eigenen Karte.',
      cut: 'Gezählt werden Tische, an denen man klopfen darf. Wer abhebt, hat noch keine Karte gesehen, darum gibt es hier keinen Filter für Trümpfe und Asse. Bei fairem Mischen ist jeder Unterschied Zufall oder liegt daran, wer gern klopft.',
    },
    caution: 'Das zeigt, was geschah, nicht was am besten ist.',
    why: 'Wer anders entschied, hatte auch andere Karten und spielte anders.',
    population:
      'Es zählen nur öffentliche Spiele, die hier gespielt wurden, ohne die Züge einer Vertretung. Siege und Augen sind die der Partei, die entschied.',
    choices: {
      ...OPENINGS,
      rob: 'Rauben',
      claim: 'Diß legen',
      meld: 'Gleich melden',
      wait: 'Warten',
      cut: 'Abheben',
      knock: 'Klopfen',
    },
    trump: 'Trumpf',
    deciders: { people: 'Menschen', bots: 'Bots' },
    occasions: (count) => (count === '1' ? '1 Entscheidung' : `${count} Entscheidungen`),
    trumpsHeld: 'Eigene Trümpfe',
    acesHeld: 'Eigene Asse',
    byCard: 'Nach der ausgespielten Karte aufteilen',
    share: 'Wie oft',
    winRate: 'Spiele gewonnen',
    points: 'Augen',
    examples: 'Beispiele',
    outcome: (won) => (won ? 'gewonnen' : 'verloren'),
    example: (choice, number, outcome) => `${choice}, Beispiel ${number}: ${outcome}`,
    nothingYet: 'So eine Entscheidung gab es hier noch nicht.',
    nothingFits: 'Zu diesen Filtern passt keine Entscheidung.',
    widen: 'Ohne Filter zeigen',
    others: 'Was haben andere gemacht?',
  },
});

export const RANK_OF_KIND = {
  ace: 'A',
  ten: 'T',
  koenig: 'K',
  ober: 'O',
  unter: 'U',
  seven: '7',
} as const satisfies Record<Exclude<CardKind, 'trump'>, string>;
