import type { OptionWords } from './option-words';

export const ENGLISH_OPTIONS: OptionWords = {
  players: {
    name: 'Players',
    meanings: {
      2: 'One against one.',
      3: 'Everybody plays alone.',
      4: 'Kreuzgaigel: two against two.',
      6: 'Three against three.',
    },
  },
  handSize: {
    name: 'Cards in hand',
    meanings: { 5: 'Everybody holds five cards.', 4: 'Everybody holds four cards. Only for six players.' },
  },
  trumpTurn: {
    name: 'Turning trumps',
    labels: { afterDeal: 'after the deal', afterFirstPacket: 'between packets' },
    meanings: {
      afterDeal: 'The trump card is turned once all cards are dealt.',
      afterFirstPacket: 'The trump card is turned after the first round of the deal.',
    },
  },
  geElfen: {
    name: 'Ge-Elfen',
    meanings: {
      true: 'Forehand may open with a plain ace face up, which nobody can beat.',
      false: 'There is no opening with a face-up ace that always wins.',
    },
  },
  openLead: {
    name: 'Open lead',
    meanings: {
      true: 'Forehand may open with any card face up, as in any other trick.',
      false: 'The first trick always begins with one of the openings.',
    },
  },
  zweiteAlteAnyRank: {
    name: 'Zweite Alte with any card',
    meanings: {
      true: 'Zweite Alte may be led with any card that is not a trump.',
      false: 'Zweite Alte takes an ace.',
    },
  },
  zweiteAlteWinsHand: {
    name: 'Zweite Alte wins the hand',
    meanings: {
      true: 'An opponent who answers with the twin wins the whole hand at once.',
      false: 'The twin wins only the trick.',
    },
  },
  firstTrickTrump: {
    name: 'Trump in the first trick',
    labels: { forbidden: 'forbidden', powerless: 'powerless', loses: 'loses' },
    meanings: {
      forbidden: 'You cannot play a trump while you hold another suit.',
      powerless: 'You may play a trump, but it does not take the trick.',
      loses: 'A needless trump loses the hand.',
    },
  },
  meldTiming: {
    name: 'Melding',
    labels: { anyTime: 'at any time', onLead: 'when leading' },
    meanings: {
      anyTime: 'Once your side has a trick, you meld whenever you like.',
      onLead: 'You meld only just before you lead to a trick.',
    },
  },
  playFromPair: {
    name: 'Play from the pair',
    meanings: {
      true: 'After melding, your next card is that König or Ober, if the other rules allow it.',
      false: 'After melding you play what you like.',
    },
  },
  secondPair: {
    name: 'Second pair of a suit',
    labels: { separate: 'on its own', allFourShown: 'show all four' },
    meanings: {
      separate: 'A fresh König and Ober are enough to meld the suit again.',
      allFourShown: 'To meld the suit again, you must hold both pairs at once.',
    },
  },
  meldAfterTalon: {
    name: 'Melding without a talon',
    meanings: {
      true: 'You may still meld when nothing is left to draw.',
      false: 'Melding ends with the last draw.',
    },
  },
  meldDiss: {
    name: 'Melding the Diß',
    meanings: {
      true: 'While there is a talon, each player may show the seven of trumps once for 10 points.',
      false: 'The seven of trumps scores nothing.',
    },
  },
  robNeedsTrick: {
    name: 'Robbing needs a trick',
    meanings: {
      true: 'Your side needs a trick before you rob or claim the face-up trump.',
      false: 'You may rob or claim from the start.',
    },
  },
  secondDiss: {
    name: 'The second Diß may rob',
    labels: { partner: 'partner', anyone: 'anyone', nobody: 'nobody' },
    meanings: {
      partner: 'Only a partner may rob a claimed card with the other Diß.',
      anyone: 'Anybody may rob a claimed card with the other Diß.',
      nobody: 'A claimed card stays with whoever claimed it.',
    },
  },
  autoAus: {
    name: 'Automatic Aus',
    meanings: {
      true: 'Reaching 101 ends the hand by itself. Nobody calls Aus or challenges.',
      false: 'You count for yourself and call Aus.',
    },
  },
  ausAfterOwnTrick: {
    name: 'Aus only after your own trick',
    meanings: {
      true: 'Only the side that took the latest trick may call Aus.',
      false: 'Any side that has a trick may call Aus at any time.',
    },
  },
  falseAusStake: {
    name: 'Cost of Untergaigeln',
    meanings: {
      2: 'Calling Aus short of 101 costs double.',
      1: 'Calling Aus short of 101 costs as much as any lost hand.',
    },
  },
  lastTrickBonus: {
    name: 'Bonus for the last trick',
    meanings: {
      0: 'The last trick counts like any other.',
      10: 'If the cards run out, the last trick earns 10 more points.',
    },
  },
  doubleUnder30: {
    name: 'Double under 30',
    meanings: {
      true: 'Losing with fewer than 30 points costs double, like losing without a trick.',
      false: 'One trick saves you from a Gigackel, however few your points.',
    },
  },
  dissleGaigel: {
    name: 'Dissle-Gaigel',
    meanings: {
      true: 'A win counts double if the winners took the latest trick with a seven.',
      false: 'A winning trick with a seven counts like any other.',
    },
  },
  fiveSevens: {
    name: 'Five sevens',
    meanings: {
      true: 'Five sevens in the deal win. With four you may play auf Siebener, for the fifth.',
      false: 'Five sevens in the deal win nothing, and nobody plays auf Siebener.',
    },
  },
  aufDissle: {
    name: 'Auf Dissle',
    meanings: {
      true: 'Forehand may undertake to collect five sevens without taking a trick.',
      false: 'Forehand may not undertake to collect five sevens.',
    },
  },
  aufFarbe: {
    name: 'Auf Farbe',
    meanings: {
      true: 'With four cards of a suit you may play for the fifth, which wins the hand.',
      false: 'Five cards of a suit win nothing.',
    },
  },
};
