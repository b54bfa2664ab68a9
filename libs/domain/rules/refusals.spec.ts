import { readVectors, VECTOR_FILES } from '../../../test/support/rules/vectors';
import {
  evolveHand,
  type Hand,
  parseHandRecord,
  refereeRecord,
  refusedCards,
  type RuleId,
  suitOf,
  turnOf,
  viewHand,
} from './index';

const cases = readVectors(VECTOR_FILES[0]!);

/** A named conformance case, a move made where it stops, and the rule that forbids the move. */
const REFUSED: [string, string, RuleId][] = [
  ['forehand opens with', '0 play EA', 'openingRequired'],
  ['forehand opens with', '0 hoeherHat EA', 'wrongCardForHoeherHat'],
  ['forehand opens with', '0 zweiteAlte EK', 'wrongCardForZweiteAlte'],
  ['forehand opens with', '0 geElfen EK', 'wrongCardForGeElfen'],
  ['forehand opens with', '0 trumpLead HK', 'trumpLeadNeedsAllTrumps'],
  ['forehand opens with', '0 openLead EA', 'notInTheseRules'],
  ['forehand opens with', '0 geElfen SA', 'cardNotHeld'],
  ['forehand opens with', '1 geElfen EA', 'notYourTurn'],
  ['forehand opens with', '4 aus', 'noSuchSeat'],
  ['forehand opens with', '0 aus', 'ausNeedsTrick'],
  ['forehand opens with', '0 meld H', 'meldNeedsTrick'],
  ['forehand opens with', '0 meld S', 'pairNotHeld'],
  ['forehand opens with', '0 challenge 0', 'challengeOwnSide'],
  ['forehand opens with', '0 challenge 1', 'challengeNeedsTrick'],
  ['forehand opens with', '0 challenge 2', 'noSuchSide'],
  ['meld early behind', '2 play H7', 'noTrumpInFirstTrick'],
  ['meld early behind', '2 geElfen SA', 'noOpeningNow'],
  ['melds need a trick', '0 meld H', 'pairAlreadyMelded'],
  ['no robbing without a trick', '1 rob', 'robNeedsTrick'],
  ['a claim shuts the opponents out', '1 rob', 'faceUpCardReserved'],
  ['a claim shuts the opponents out', '1 claim', 'alreadyClaimed'],
  ['playFromPair binds', '0 play EK', 'mustPlayFromPair'],
  ['allFourShown: no second forty', '0 meld H', 'secondPairNeedsAllFour'],
  ['no announcing while one card short', '0 aufDissle', 'announceNeedsFiveCards'],
  ['Auf Dissle may not lead', '0 aufDissle', 'alreadyAnnounced'],
  ['Untergaigeln loses', '1 aus', 'handOver'],
];

it.each(REFUSED)('after "%s…", %s is refused as %s', (name, move, rule) => {
  const vector = cases.find((candidate) => candidate.name.startsWith(name));
  const record = parseHandRecord({ ...vector, moves: [...vector.moves, move] });
  if (!record.ok) throw new Error(record.message);
  expect(refereeRecord(record).illegal).toMatchObject({ index: vector.moves.length, rule });
});

it('names, once the talon is empty, the first duty that a card fails', () => {
  const named = new Set<RuleId>();
  for (const vector of readVectors(VECTOR_FILES[1]!).slice(0, 200)) {
    const record = parseHandRecord(vector);
    if (!record.ok || record.deal.options.playFromPair) continue;
    let hand: Hand | null = null;
    for (const event of refereeRecord(record).events) {
      hand = evolveHand(hand, event);
      const seat = turnOf(hand);
      if (seat === null || event.type !== 'CardPlayed') continue;
      const { talonSize, trick, cards, trumps } = viewHand(hand, seat);
      if (talonSize > 0 || trick.length === record.deal.options.players) continue;
      const led = suitOf(trick[0]!.card!);
      const due = [led, trumps].find((suit) => cards.some((card) => suitOf(card) === suit));
      for (const { card, rule } of refusedCards(hand, seat)) {
        expect(rule).toBe(suitOf(card) === due ? 'mustBeat' : due === led ? 'mustFollowSuit' : 'mustTrump');
        named.add(rule);
      }
    }
  }
  expect(named.size).toBe(3);
});
