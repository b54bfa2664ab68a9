const MESSAGES = {
  malformedProof: 'The proof does not have the form of a proof for this table.',
  wrongSeed: 'The seed does not match the commitment.',
  commitmentChanged: 'The commitment is not the one that the server gave before the deal.',
  saltMissing: 'The salt that the server acknowledged is not in the proof at its seat.',
  saltOfHouseBot: 'The proof holds a salt for a house bot, which gives none.',
  wrongCut: 'The cut in the proof is not the one that was made.',
  cutNotFromSeed: 'The server made the cut, but it does not follow from the seed.',
  wrongKnock: 'The deal and the proof disagree on whether the cutter knocked.',
  wrongDeck: 'The deck does not follow from the seed, the salts and the cut.',
  wrongLots: 'The lots do not follow from the seed.',
  wrongCards: 'The cards dealt or held do not follow from the deck.',
  wrongTrumpCard: 'The card turned up for trumps does not follow from the deck.',
  wrongDraw: 'A card drawn does not follow from the deck.',
  wrongPlay: 'A seat played or robbed with a card that the deck did not give it.',
  withheld: 'The server left out something that the check needs, or showed it as part of another hand.',
  wrongUmschlagen: 'Umschlagen does not follow from the first seed.',
} as const;

export type DealFaultKind = keyof typeof MESSAGES;

/** The first thing found wrong with a deal. */
export interface DealFault {
  fault: DealFaultKind;
  message: string;
}

export function dealFault(fault: DealFaultKind, message: string = MESSAGES[fault]): DealFault {
  return { fault, message };
}
