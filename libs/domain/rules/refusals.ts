/** The messages are fixed sentences, so that a refusal can reveal neither a card nor a total. */
export const REFUSALS = {
  handOver: 'The hand is over.',
  noSuchSeat: 'There is no such seat at this table.',
  notYourTurn: 'It is not your turn.',
  notInTheseRules: 'The rules of this table do not have that move.',
  cardNotHeld: 'You do not hold that card.',

  openingRequired: 'The first card of a hand is led with an opening, such as Höher hat or Zweite Alte.',
  noOpeningNow: 'An opening is only for the first card of a hand, and not after an announcement.',
  wrongCardForHoeherHat: 'Höher hat is led with a card that is neither a trump nor an ace.',
  wrongCardForZweiteAlte:
    'Zweite Alte is never led with a trump, and takes an ace unless the table allows any rank.',
  wrongCardForGeElfen: 'Ge-Elfen is led with an ace that is not a trump.',
  trumpLeadNeedsAllTrumps: 'A trump lead needs a hand of nothing but trumps.',

  mustPlayFifthCard: 'While you play for five, you must play the card that does not belong to them.',
  noTrumpInFirstTrick: 'You may not play a trump in the first trick while you hold another suit.',
  mustFollowSuit: 'The talon is empty, so you must follow suit.',
  mustTrump: 'The talon is empty and you cannot follow suit, so you must play a trump.',
  mustBeat: 'The talon is empty, so you must beat the best card in the trick when you can.',
  mustPlayFromPair: 'You must play the König or the Ober that you have just melded.',

  pairNotHeld: 'You do not hold both König and Ober of that suit.',
  pairAlreadyMelded: 'A card that has been melded cannot be melded again.',
  secondPairNeedsAllFour: 'To meld that suit again you must hold both its Könige and both its Ober.',
  meldNeedsTalon: 'The talon is empty, so it is too late for that meld.',
  meldOnlyOnLead: 'At this table you may meld only when you are about to lead, after the first trick.',
  meldNeedsTrick: 'To meld, your side needs a trick, or a partner who is sure to take this one.',
  dissNotHeld: 'You do not hold the Diß, the seven of trumps.',
  dissAlreadyMelded: 'You have already melded a Diß in this hand.',

  robNeedsTalon: 'The talon is empty, so there is no card to rob or claim.',
  faceUpCardIsSeven: 'The face-up card is a seven, which cannot be robbed or claimed.',
  announcerMayNotRob: 'After announcing a play for five you may not rob or claim.',
  robNeedsTrick: 'Your side needs a trick before you may rob or claim.',
  alreadyClaimed: 'The face-up card has already been claimed.',
  faceUpCardReserved: 'The face-up card is reserved by a claim.',

  announceInFirstTrick: 'A play for five can be announced only in the first trick.',
  alreadyAnnounced: 'A play for five has already been announced in this hand.',
  announceNeedsFiveCards: 'You must hold five cards to announce.',
  aufDissleIsForehands: 'Only forehand may play auf Dissle.',
  needsFourSevens: 'Auf Siebener needs four sevens in your hand.',
  needsFourOfSuit: 'Auf Farbe needs at least four cards of that suit in your hand.',

  ausNeedsTrick: 'Your side needs a trick before it may call Aus.',
  ausNeedsLatestTrick: 'At this table only the side that took the latest trick may call Aus.',
  noSuchSide: 'There is no such side at this table.',
  challengeOwnSide: 'You cannot challenge your own side.',
  challengeNeedsTrick: 'A side without a trick cannot be challenged.',
} as const;

export type RuleId = keyof typeof REFUSALS;

export const RULE_IDS = Object.keys(REFUSALS) as readonly RuleId[];

export function refusalMessage(rule: RuleId): string {
  return REFUSALS[rule];
}
