type OptionValue = boolean | number | string;

export interface OptionDeclaration {
  values: readonly OptionValue[];
  /** The value in the standard game. For a new option, it must be the game as it was played until then. */
  standard: OptionValue;
  /**
   * The first format of commits that has the option; the original options have none. A new option takes the
   * number after `COMMIT_FORMAT`, which raises that format, and older commits are then read with its `standard`.
   */
  sinceFormat?: number;
  description: string;
}

const SWITCH = [false, true] as const;

/** The one declaration of every option. Types, validation, the API and the manual follow from it. */
export const OPTION_CATALOGUE = {
  players: {
    values: [2, 3, 4, 6],
    standard: 4,
    description: 'How many sit at the table: two or three play alone, four or six in two teams.',
  },
  handSize: {
    values: [5, 4],
    standard: 5,
    description: 'How many cards each player holds; four is only for a table of six.',
  },
  trumpTurn: {
    values: ['afterDeal', 'afterFirstPacket'],
    standard: 'afterDeal',
    description: 'Whether the dealer turns the trump card once all cards are out or between the two packets.',
  },
  geElfen: {
    values: SWITCH,
    standard: true,
    description: 'Forehand may open with a plain ace face up, which nobody can beat.',
  },
  openLead: {
    values: SWITCH,
    standard: false,
    description: 'Forehand may open with any card face up and make the first trick an ordinary one.',
  },
  zweiteAlteAnyRank: {
    values: SWITCH,
    standard: false,
    description: 'Zweite Alte may be led with any plain card instead of only an ace.',
  },
  zweiteAlteWinsHand: {
    values: SWITCH,
    standard: false,
    description: 'An opponent who answers Zweite Alte with its twin wins the whole hand on the spot.',
  },
  firstTrickTrump: {
    values: ['forbidden', 'powerless', 'loses'],
    standard: 'forbidden',
    description: 'Whether a needless trump in the first trick is refused, merely wasted, or costs the hand.',
  },
  meldTiming: {
    values: ['anyTime', 'onLead'],
    standard: 'anyTime',
    description: 'Whether a player may meld at any moment or only just before leading to a trick.',
  },
  playFromPair: {
    values: SWITCH,
    standard: false,
    description:
      'After melding, a player has to play that König or Ober next, where the other rules let them.',
  },
  secondPair: {
    values: ['separate', 'allFourShown'],
    standard: 'separate',
    description: 'Whether melding a suit again takes just a fresh pair or both pairs in hand together.',
  },
  meldAfterTalon: {
    values: SWITCH,
    standard: true,
    description: 'Pairs may still be melded when nothing is left to draw.',
  },
  meldDiss: {
    values: SWITCH,
    standard: false,
    description: 'Each player may show the seven of trumps once for 10 points, until the talon runs out.',
  },
  robNeedsTrick: {
    values: SWITCH,
    standard: true,
    description: 'A side has to take a trick before it may rob or claim the face-up trump.',
  },
  secondDiss: {
    values: ['partner', 'anyone', 'nobody'],
    standard: 'partner',
    description: 'Who may use the other seven of trumps to rob a card that has been claimed.',
  },
  autoAus: {
    values: SWITCH,
    standard: false,
    description: 'Reaching 101 ends the hand by itself, so nobody calls Aus or challenges.',
  },
  ausAfterOwnTrick: {
    values: SWITCH,
    standard: false,
    description: 'Only the side that took the most recent trick may call Aus.',
  },
  falseAusStake: {
    values: [2, 1],
    standard: 2,
    description: 'What a side loses by calling Aus short of 101.',
  },
  lastTrickBonus: {
    values: [0, 10],
    standard: 0,
    description: 'Extra points for the final trick of a hand that is played to its end.',
  },
  doubleUnder30: {
    values: SWITCH,
    standard: false,
    description: 'Losing on points with less than 30 costs double, like losing without a trick.',
  },
  dissleGaigel: {
    values: SWITCH,
    standard: false,
    description: 'A win on points counts double when the winners took the most recent trick with a seven.',
  },
  fiveSevens: {
    values: SWITCH,
    standard: false,
    description: 'Being dealt five sevens wins, and a player with four may announce a try for the fifth.',
  },
  aufDissle: {
    values: SWITCH,
    standard: false,
    description: 'Forehand may undertake to collect five sevens without ever taking a trick.',
  },
  aufFarbe: {
    values: SWITCH,
    standard: false,
    description:
      'A player with four cards of one suit may announce a try for the fifth, which wins the hand.',
  },
} as const satisfies Record<string, OptionDeclaration>;

export type OptionName = keyof typeof OPTION_CATALOGUE;

export type RuleOptions = {
  -readonly [Name in OptionName]: (typeof OPTION_CATALOGUE)[Name]['values'][number];
};

export const OPTION_NAMES = Object.keys(OPTION_CATALOGUE) as readonly OptionName[];
