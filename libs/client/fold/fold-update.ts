import { sideCount } from '@gaigel/rules';
import type { TableChange, TableEvent, TableView } from '../graphql/types';
import { type CutDeck, dealtHand, handChanges, withoutOwnCards } from './fold-hand';

/**
 * Returns what an event changes in a view, apart from what comes with the update, or null if that is unknown.
 * `deck` is from the cut before the event.
 */
function changesBy(event: TableEvent, view: TableView, deck: CutDeck | null): Partial<TableView> | null {
  const { hand, mySeat, nextDeal, rematchDeclines, settings } = view;
  const { players } = settings.rules.options;
  const declinesWithout = (id: string | null): TableView['rematchDeclines'] =>
    rematchDeclines.filter(({ playerId }) => playerId !== id);
  switch (event.__typename) {
    case 'CardsDealt':
      return deck && { phase: 'playing', hand: dealtHand(view, deck, event) };
    case 'CardPlayed':
    case 'TrickTaken':
    case 'CardsDrawn':
    case 'PairMelded':
    case 'DissMelded':
    case 'TrumpClaimed':
    case 'TrumpRobbed':
    case 'FiveAnnounced':
    case 'AnnouncementLapsed':
    case 'BonusAwarded':
    case 'AusCalled':
    case 'SideChallenged':
    case 'HandEnded':
      return hand && { hand: { ...hand, ...handChanges(hand, mySeat, event) } };
    case 'SettingsChanged':
      return { settings: event.settings };
    case 'HostChanged':
      return { hostId: event.hostId };
    case 'SeatTaken':
      return { rematchDeclines: declinesWithout(event.occupant.playerId) };
    case 'MatchStarted': {
      const standing = { pool: settings.format.pool, scores: new Array<number>(sideCount(players)).fill(0) };
      return { phase: 'cutting', matchId: event.matchId, dealer: event.dealer, standing };
    }
    case 'SeedCommitted':
      return { nextDeal: { commitment: event.commitment, handNumber: event.handNumber, saltGiven: false } };
    case 'SaltGiven': {
      const isOwn = mySeat !== null && view.seats[mySeat]?.occupant?.playerId === event.playerId;
      return isOwn && nextDeal ? { nextDeal: { ...nextDeal, saltGiven: true } } : {};
    }
    case 'DeckCut':
      return { nextDeal: null };
    case 'HandScored':
      return (
        hand && {
          phase: 'cutting',
          standing: event.standing,
          dealer: (hand.dealer + 1) % players,
          hand: { ...hand, proof: event.proof },
        }
      );
    case 'PauseChanged':
      return { paused: event.paused };
    case 'MuteChanged': {
      const others = view.mutedIds.filter((id) => id !== event.mutedId);
      return { mutedIds: event.muted ? [...others, event.mutedId] : others };
    }
    case 'MatchEnded':
      return {
        phase: 'ended',
        result: { abortedBy: event.abortedBy, outcome: event.outcome, ranking: event.ranking },
        paused: false,
        nextDeal: null,
        hand: hand && { ...hand, turn: null },
      };
    case 'RematchOffered':
      return { rematchId: event.tableId, rematchDeclines: declinesWithout(event.playerId) };
    case 'RematchDeclined':
      return {
        rematchDeclines: [...rematchDeclines, { cause: event.declineCause, playerId: event.playerId }],
      };
    case 'TableClosed':
      return { phase: 'ended', closed: true };
    // These change only the update's `seating` or `deadline`, or nothing in the view.
    case 'SettingsAgreed':
    case 'SeatVacated':
    case 'SeatsDrawn':
    case 'StandInTookOver':
    case 'SeatTakenBack':
    case 'ClockStarted':
    case 'SignalSent':
    case 'ChatPosted':
      return {};
    default:
      // No view comes before a table's creation. Any other event of this release does not compile here.
      event.__typename satisfies 'TableCreated';
      return null;
  }
}

/**
 * Returns the view after an update, and changes neither argument. Pass null as the view for the first update, which
 * brings the table. The result is null if the update has an event that this release does not know: subscribe again
 * after its cursor, with `withTable`.
 */
export function foldUpdate(before: TableView | null, change: TableChange): TableView | null {
  if (change.firstTable) return change.firstTable;
  if (before === null) return null;
  const { cursor, awaitedSeat, deadline, leavingAborts, points, legalMoves, refusedCards, seating } = change;
  // Nobody takes a seat once cards are dealt, so the seat after the update is the one whose cards to keep.
  const { mySeat } = seating ?? before;
  const view: TableView = { ...before, cursor, awaitedSeat, deadline, leavingAborts, mySeat };
  let deck: CutDeck | null = null;
  for (const event of change.events) {
    if (event.__typename === 'DeckCut')
      deck = { id: event.handId, number: event.handNumber, commitment: view.nextDeal?.commitment ?? null };
    const changes = changesBy(event, view, deck);
    if (changes === null) return null;
    Object.assign(view, changes);
  }
  view.hand &&= { ...view.hand, points, legalMoves, refusedCards };
  if (view.hand && seating?.mySeat === null) view.hand = withoutOwnCards(view.hand);
  return Object.assign(view, seating);
}
