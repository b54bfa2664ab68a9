import {
  type Action,
  ALL_CARDS,
  type Card,
  CARD_ACTIONS,
  type CardId,
  type CardSet,
  cardsOfSuit,
  collected,
  countIn,
  type Hand,
  has,
  idOf,
  idsIn,
  isFirstTrick,
  keptForFive,
  NO_CARDS,
  only,
  openingCards,
  pairOf,
  type Pile,
  playableCards,
  refusalOf,
  type SeenCardPlayed,
  sevenOf,
  SEVENS,
  sideAt,
  SUITS,
  talonLasts,
  trumpsAreBanned,
  WINNING_POINTS,
} from '@gaigel/rules';
import type { BotView, Memory } from '../common/bot-view';
import { type Knowledge, recall } from '../common/knowledge';
import { closeHunchAboutCard, hunchAbout, hunchAboutCard } from './likelihoods';
import { type CardHunch, Trail } from './card-tracker';

const FOUR = 4;

/** What a seat has learnt of the cards that it has not seen. */
export interface Clues {
  knowledge: Knowledge;
  /** By seat; the seat's own is not used. */
  trails: Trail[];
  /** By place in the row of unseen cards, the seat that was dealt it or drew it. The talon follows these places. */
  owners: number[];
}

/** How closely the opponents' choices of cards are read. */
export type Reading = 'quick' | 'close';

export function gatherClues(view: BotView, reading: Reading): Clues {
  const { options, memory = [] } = view;
  if (memory.length === 0) throw new Error('Sampling needs the memory of the seat.');
  const trails = Array.from({ length: options.players }, () => new Trail());
  const owners: number[] = [];
  const deal = (seat: number): void => trails[seat]!.receives(owners.push(seat) - 1);
  trails.forEach((trail, seat) => {
    if (seat === view.seat) return;
    for (let card = 0; card < options.handSize; card++) deal(seat);
    if (options.fiveSevens) trail.holds(SEVENS, 0, FOUR);
  });

  const firstTrick = memory.find((event) => event.type === 'TrickTaken')?.plays;
  const signallers = new Set(memory.flatMap((event) => (event.type === 'SignalSent' ? [event.seat] : [])));
  const knowledge = recall(view, (before, event) => {
    if (event.type === 'CardsDrawn') {
      for (const { seat, card } of event.draws) {
        if (card === null) deal(seat);
        else trails[seat]!.takes(idOf(card));
      }
      followAnnouncer(trails, before.hand);
    } else if (event.type === 'CardPlayed' && event.seat !== view.seat) {
      const card = event.card ?? firstTrick?.find(({ seat }) => seat === event.seat)!.card;
      trails[event.seat]!.suspects(hunchAbout(before, event, signallers.has(event.seat)));
      // An expert's partner is a person or an expert, and neither plays just as a club player would.
      const isClose =
        reading === 'close' && sideAt(before.hand, event.seat) !== sideAt(before.hand, before.seat);
      const hunch = (isClose ? closeHunchAboutCard : hunchAboutCard)(before, event.seat, event.opening);
      followCard(trails[event.seat]!, before.hand, event, card, firstTrick !== undefined, hunch);
    } else {
      if (event.type === 'SignalSent' && event.signal.kind !== 'lead')
        trails[event.seat]!.suspects(hunchAbout(before, event, true));
      followShownCards(trails, before.hand, event);
    }
  });
  return { knowledge, trails, owners };
}

function followCard(
  trail: Trail,
  hand: Hand,
  { seat, opening }: SeenCardPlayed,
  card: Card | undefined,
  firstTrickIsOver: boolean,
  likelihoodOf: CardHunch,
): void {
  const actions = CARD_ACTIONS[opening ?? 'play'];
  if (card === undefined) {
    const everything = { once: ALL_CARDS, twice: NO_CARDS };
    const allowed = holding(hand, seat, everything, () =>
      opening ? openingCards(hand, seat, opening) : playableCards(hand, seat),
    );
    trail.laysFaceDown(allowed, likelihoodOf);
    return;
  }
  const id = idOf(card);
  if (isFirstTrick(hand) || !talonLasts(hand)) trail.holds(cardsThatForbid(hand, seat, actions[id]!), 0, 0);
  if (firstTrickIsOver && opening === undefined && wouldForfeit(hand, seat, id)) {
    trail.holds(ALL_CARDS & ~cardsOfSuit(hand.trumps), 0, 0);
  }
  trail.suspects((held) => likelihoodOf(held, id));
  trail.gives(id);
}

/** The engine is asked, card by card: beside which of them would this play have been illegal? */
function cardsThatForbid(hand: Hand, seat: number, action: Action): CardSet {
  let forbidding = NO_CARDS;
  for (const other of idsIn(ALL_CARDS)) {
    const both = { once: only(action.target) | only(other), twice: NO_CARDS };
    if (holding(hand, seat, both, () => refusalOf(hand, seat, action)) !== null) forbidding |= only(other);
  }
  return forbidding;
}

function holding<Answer>(hand: Hand, seat: number, cards: Pile, ask: () => Answer): Answer {
  const player = hand.seats[seat]!;
  const { held } = player;
  player.held = cards;
  const answer = ask();
  player.held = held;
  return answer;
}

/** With a plain card in hand, that is. */
function wouldForfeit(hand: Hand, seat: number, card: CardId): boolean {
  return (
    hand.rules.options.firstTrickTrump === 'loses' &&
    trumpsAreBanned(hand) &&
    has(cardsOfSuit(hand.trumps), card) &&
    keptForFive(hand, seat) === NO_CARDS
  );
}

/** The hand went on after this draw, so the announcer has not got five, unless it was too late for that. */
function followAnnouncer(trails: Trail[], hand: Hand): void {
  if (hand.announcement === null || hand.announcement.lapsed) return;
  const { seat, suit } = hand.announcement;
  const tooLate = hand.sides.some(
    ({ points }, side) => side !== sideAt(hand, seat) && points >= WINNING_POINTS,
  );
  if (!tooLate) trails[seat]!.holds(collected(suit), 0, FOUR);
}

function followShownCards(trails: Trail[], hand: Hand, event: Memory): void {
  const diss = sevenOf(hand.trumps);
  if (event.type === 'PairMelded') {
    const { seat, suit } = event;
    const showsFour =
      hand.rules.options.secondPair === 'allFourShown' &&
      hand.melds.some((meld) => meld.seat === seat && meld.kind === 'pair' && meld.suit === suit);
    for (const card of idsIn(pairOf(SUITS.indexOf(suit)))) {
      trails[seat]!.holds(only(card), showsFour ? 2 : countIn(hand.seats[seat]!.melded, only(card)) + 1, 2);
    }
  } else if (event.type === 'DissMelded') {
    trails[event.seat]!.holds(only(diss), 1, 2);
  } else if (event.type === 'TrumpClaimed') {
    trails[event.seat]!.gives(diss);
  } else if (event.type === 'TrumpRobbed') {
    if (event.claimant !== null) trails[event.claimant]!.takes(diss);
    trails[event.seat]!.gives(diss);
    trails[event.seat]!.takes(idOf(event.card));
  } else if (event.type === 'FiveAnnounced') {
    trails[event.seat]!.holds(collected(event.suit), event.announcement === 'aufDissle' ? 0 : FOUR, FOUR);
  }
}
