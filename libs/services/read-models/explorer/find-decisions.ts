import {
  ACES,
  type Card,
  cardsOfSuit,
  countIn,
  evolveHand,
  type Hand,
  heldBy,
  isHandEvent,
  legalMoves,
  type Move,
  moveBehind,
  rankOf,
  refuseMeld,
  refuseRob,
  type SeatedMove,
  sideStateAt,
  type Suit,
  suitOf,
  SUITS,
  WINNING_POINTS,
} from '@gaigel/rules';
import type { ArchivedHand, FinishedHand, TimedEvent } from '../common/finished-hand';
import {
  type CardKind,
  type Choice,
  type Decider,
  type DecisionKind,
  type HandDecision,
  PLAIN_CARD_KINDS,
} from './decisions';

interface MadeMove extends SeatedMove {
  step: number;
  standIn: boolean;
  before: Hand;
}

/** Something that a seat may do before its next card, or put off. */
interface Chance {
  kind: DecisionKind;
  /** The points that taking the chance adds to the side's count. */
  points: number;
  isOpen(hand: Hand, seat: number): boolean;
  /** The ways to take the chance. If a seat used several before its card, the first in this list counts. */
  ways: { choice: Choice; isMove(move: Move, trumps: Suit): boolean }[];
}

const CHANCES: Chance[] = [
  {
    kind: 'rob',
    points: 0,
    isOpen: (hand, seat) => refuseRob(hand, seat) === null,
    ways: [
      { choice: 'rob', isMove: ({ verb }) => verb === 'rob' },
      { choice: 'claim', isMove: ({ verb }) => verb === 'claim' },
    ],
  },
  meldChance('meldTwenty', 20, false),
  meldChance('meldForty', 40, true),
];

function meldChance(kind: DecisionKind, points: number, inTrumps: boolean): Chance {
  return {
    kind,
    points,
    isOpen: (hand, seat) =>
      SUITS.some((_, suit) => (suit === hand.trumps) === inTrumps && refuseMeld(hand, seat, suit) === null),
    ways: [
      {
        choice: 'meld',
        isMove: (move, trumps) => move.verb === 'meld' && (move.suit === trumps) === inTrumps,
      },
    ],
  };
}

/**
 * The real choices that were made in a hand, in the order of the replay. A seat has at most one of each kind, since
 * all of its decisions share one result. What a stand-in did is nobody's choice.
 */
export function findDecisions({ hand, events }: FinishedHand): HandDecision[] {
  const moves = movesOf(events);
  return [
    ...findCut(hand, events),
    ...findOpening(hand, moves),
    ...hand.occupants.flatMap((_, seat) =>
      CHANCES.flatMap((chance) => findFirstChance(hand, moves, seat, chance)),
    ),
  ].sort((one, other) => one.step - other.step);
}

function movesOf(events: TimedEvent[]): MadeMove[] {
  const moves: MadeMove[] = [];
  let state: Hand | null = null;
  for (const [index, { event }] of events.entries()) {
    if (!isHandEvent(event)) continue;
    const made = moveBehind(event);
    if (made && state) {
      const { seat, move } = made;
      moves.push({ seat, move, step: index + 1, standIn: event.standIn === true, before: state });
    }
    state = evolveHand(state, event);
  }
  return moves;
}

/** The server cuts for a house bot, and never knocks. An imported hand has no cut. */
function findCut(hand: ArchivedHand, [first]: TimedEvent[]): HandDecision[] {
  if (first?.event.type !== 'DeckCut' || first.event.standIn || hand.withoutKnocking) return [];
  const { seat, cut } = first.event;
  if (hand.occupants[seat]!.kind === 'houseBot') return [];
  const choice = cut === null ? 'knock' : 'cut';
  const by = deciderAt(hand, seat);
  return [{ kind: 'cut', step: 1, seat, by, choice, card: null, trumpsHeld: null, acesHeld: null }];
}

/** An opening is no decision if all legal leads are the same opening with the same kind of card. */
function findOpening(hand: ArchivedHand, moves: MadeMove[]): HandDecision[] {
  const lead = moves.find(({ move }) => 'card' in move);
  if (!lead || lead.standIn || !('card' in lead.move) || lead.move.verb === 'play') return [];
  const { verb } = lead.move;
  const card = kindOfCard(lead.move.card, hand.trumps);
  const hadChoice = legalMoves(lead.before, lead.seat).some(
    (other) => 'card' in other && (other.verb !== verb || kindOfCard(other.card, hand.trumps) !== card),
  );
  return hadChoice ? [decisionAt(hand, lead, lead.before, { kind: 'opening', choice: verb, card })] : [];
}

/**
 * Whether the seat took its first chance before its next card. Later chances come only to those who waited, so
 * counting them would weigh one wait several times, and would count a late meld as a prompt one.
 */
function findFirstChance(
  hand: ArchivedHand,
  moves: MadeMove[],
  seat: number,
  chance: Chance,
): HandDecision[] {
  const start = moves.findIndex(({ before }) => chance.isOpen(before, seat));
  const situation = moves[start]?.before;
  if (!situation || isAsGoodAsOver(situation, seat, chance.points)) return [];

  const own = moves.slice(start).filter((made) => made.seat === seat);
  const nextCard = own.find(({ move }) => 'card' in move);
  const meanwhile = own.filter(({ step }) => step < (nextCard?.step ?? Infinity));
  const decided = (made: MadeMove, choice: Choice): HandDecision[] =>
    made.standIn ? [] : [decisionAt(hand, made, situation, { kind: chance.kind, choice, card: null })];

  for (const way of chance.ways) {
    const taken = meanwhile.find(({ move }) => way.isMove(move, hand.trumps));
    if (taken) return decided(taken, way.choice);
  }
  return nextCard && chance.isOpen(nextCard.before, seat) ? decided(nextCard, 'wait') : [];
}

/**
 * Whether a side has won, or would win by this gain. Such a meld is no question of timing, and would make melding at
 * once look better than it is.
 */
function isAsGoodAsOver(hand: Hand, seat: number, gain: number): boolean {
  const counts = [sideStateAt(hand, seat).points + gain, ...hand.sides.map(({ points }) => points)];
  return Math.max(...counts) >= WINNING_POINTS;
}

/** The cards held are counted in `situation`, which the choice has not changed yet. */
function decisionAt(
  hand: ArchivedHand,
  { step, seat }: MadeMove,
  situation: Hand,
  { kind, choice, card }: Pick<HandDecision, 'kind' | 'choice' | 'card'>,
): HandDecision {
  const held = heldBy(situation, seat);
  const [trumpsHeld, acesHeld] = [countIn(held, cardsOfSuit(situation.trumps)), countIn(held, ACES)];
  return { kind, step, seat, by: deciderAt(hand, seat), choice, card, trumpsHeld, acesHeld };
}

function deciderAt({ occupants }: ArchivedHand, seat: number): Decider {
  const occupant = occupants[seat]!;
  return occupant.kind === 'houseBot' || occupant.isBot ? 'bots' : 'people';
}

function kindOfCard(card: Card, trumps: Suit): CardKind {
  return suitOf(card) === trumps ? 'trump' : PLAIN_CARD_KINDS[rankOf(card)];
}
