import {
  type Card,
  forehandOf,
  type HandEvent,
  isHandEvent,
  type Opening,
  type PresetName,
  rankOf,
  type RuleOptions,
  sideOf,
  type Suit,
  suitOf,
  SUITS,
} from '@gaigel/rules';
import type { ArchivedOccupant, FinishedHand, TimedEvent } from '../common/finished-hand';
import { type FinishedMatch, placeOf } from '../common/finished-match';
import { sortKeyOf } from '../hands/cursor';

/** Every hand is in one population: public with a person at the table, public among bots, private, or imported. */
export type Population = 'people' | 'bots' | 'private' | 'imported';

export type Deed =
  | 'opening'
  | 'twenty'
  | 'forty'
  | 'rob'
  | 'claim'
  | 'trueAus'
  | 'falseAus'
  | 'uebergaigelt'
  | 'trueChallenge'
  | 'falseChallenge';

/**
 * Times are counted in whole tenths of a second, which keeps every sum exact, and so independent of the order of
 * hands.
 */
export const TICKS_PER_SECOND = 10;
export const MAX_THINKING_SECONDS = 600;

export interface Participant {
  /** The id is null for a house bot and for an anonymous seat. */
  playerId: string | null;
  side: number;
  won: boolean;
}

export interface SeatFacts extends Participant {
  /** The seat's place in the order of play, in which forehand is 0. */
  position: number;
  points: number;
  deeds: Deed[];
  standInDeeds: Deed[];
  /** The thinking time in ticks for each card that the player played in person. */
  thinking: number[];
  dealt: { trumps: number; aces: number; pairs: number };
  /** The side won, but a stand-in played most of this seat's cards. */
  wonByStandIn?: true;
}

/** The facts of a hand or match, stored under its id. */
export interface Facts<Seat extends Participant = Participant> {
  _id: string;
  /** The key is unique, and begins with the time at which the hand or match ended. */
  sortKey: string;
  endedAt: string;
  population: Population;
  playerIds: string[];
  preset: PresetName;
  options: RuleOptions;
  seats: Seat[];
}

export interface HandFacts extends Facts<SeatFacts> {
  trumps: Suit;
  opening: Opening | 'none';
  gigackel: boolean;
}

export interface MatchFacts extends Facts {
  aborted: boolean;
}

export function handFactsOf({ hand, events, absentSeats = [] }: FinishedHand): HandFacts {
  const { options, trumps, occupants } = hand;
  const played = events.flatMap(({ event }) => (isHandEvent(event) ? [event] : []));
  const deal = played.find((event) => event.type === 'CardsDealt')!;
  const seats = occupants.map((occupant, seat): SeatFacts => {
    const side = sideOf(seat, options.players);
    const moves = played.filter((event) => 'seat' in event && event.seat === seat);
    const won = hand.result.ranking[0] === side;
    return {
      playerId: playerIdOf(occupant),
      side,
      won,
      ...(won && absentSeats.includes(seat) && { wonByStandIn: true }),
      position: (seat + options.players - forehandOf(hand.dealer, options.players)) % options.players,
      points: hand.points[side]!,
      deeds: moves.flatMap((event) => (event.standIn ? [] : deedsOf(event, trumps))),
      standInDeeds: moves.flatMap((event) => (event.standIn ? deedsOf(event, trumps) : [])),
      thinking: hand.imported || occupant.kind === 'houseBot' ? [] : thinkingOf(seat, events),
      dealt: dealtOf(deal.hands[seat]!, trumps),
    };
  });
  return {
    _id: hand.id,
    sortKey: sortKeyOf(hand),
    endedAt: new Date(hand.endedAt).toISOString(),
    population: hand.imported ? 'imported' : populationOf(hand.visibility, occupants),
    playerIds: playerIdsAt(seats),
    preset: hand.preset,
    options,
    trumps,
    opening: played.find((event) => event.type === 'CardPlayed')?.opening ?? 'none',
    gigackel: hand.gigackel,
    seats,
  };
}

/** The seat as it counts for its player. For the server's figures, a win is a win whoever played it. */
export function creditedToPlayer(seat: SeatFacts): SeatFacts {
  return seat.wonByStandIn ? { ...seat, won: false } : seat;
}

export function withStandInDeeds(seat: SeatFacts): SeatFacts {
  return { ...seat, deeds: [...seat.deeds, ...seat.standInDeeds] };
}

export function matchFactsOf(finished: FinishedMatch): MatchFacts {
  const { match, absentSeats } = finished;
  const { preset, options } = match.settings.rules;
  const winners = winningSidesOf(finished);
  const seats = match.occupants.map((occupant, seat): Participant => {
    const side = sideOf(seat, options.players);
    const won = winners.includes(side) && !match.leftSeats.includes(seat) && !absentSeats.includes(seat);
    return { playerId: playerIdOf(occupant), side, won };
  });
  const endedAt = new Date(match.endedAt).toISOString();
  return {
    _id: match.id,
    sortKey: `${endedAt} ${match.id}`,
    endedAt,
    population: populationOf(match.settings.visibility, match.occupants),
    playerIds: playerIdsAt(seats),
    preset,
    options,
    aborted: match.outcome === 'aborted',
    seats,
  };
}

/** Sides that share the first place have all won, unless nobody is behind them. */
function winningSidesOf({ match, isFormat1 }: FinishedMatch): number[] {
  if (isFormat1) return match.ranking.slice(0, 1);
  const first = match.ranking.filter((side) => placeOf(side, match) === 1);
  return first.length < match.ranking.length ? first : [];
}

export function playerIdsAt(seats: Participant[]): string[] {
  return seats.flatMap(({ playerId }) => playerId ?? []);
}

function playerIdOf(occupant: ArchivedOccupant): string | null {
  return occupant.kind === 'player' ? occupant.playerId : null;
}

function populationOf(visibility: 'public' | 'private', occupants: ArchivedOccupant[]): Population {
  if (visibility !== 'public') return 'private';
  return occupants.some((occupant) => occupant.kind !== 'houseBot' && !occupant.isBot) ? 'people' : 'bots';
}

function deedsOf(event: HandEvent, trumps: Suit): Deed[] {
  switch (event.type) {
    case 'CardPlayed':
      if (event.opening) return ['opening'];
      return event.uebergaigelt ? ['uebergaigelt'] : [];
    case 'PairMelded':
      return [event.suit === trumps ? 'forty' : 'twenty'];
    case 'TrumpRobbed':
      return event.automatic ? [] : ['rob'];
    case 'TrumpClaimed':
      return ['claim'];
    case 'AusCalled':
      return [event.upheld ? 'trueAus' : 'falseAus'];
    case 'SideChallenged':
      return [event.upheld ? 'trueChallenge' : 'falseChallenge'];
    default:
      return [];
  }
}

function thinkingOf(seat: number, events: TimedEvent[]): number[] {
  const turns = events.filter(({ event }) => event.type === 'CardsDealt' || event.type === 'CardPlayed');
  return turns.flatMap(({ at, event }, index) => {
    if (event.type !== 'CardPlayed' || event.seat !== seat || event.standIn) return [];
    const ticks = Math.round(((Date.parse(at) - Date.parse(turns[index - 1]!.at)) * TICKS_PER_SECOND) / 1000);
    // The time is clamped, because the clocks of two nodes may differ.
    return [Math.min(Math.max(ticks, 0), MAX_THINKING_SECONDS * TICKS_PER_SECOND)];
  });
}

function dealtOf(cards: Card[], trumps: Suit): SeatFacts['dealt'] {
  return {
    trumps: cards.filter((card) => suitOf(card) === trumps).length,
    aces: cards.filter((card) => rankOf(card) === 'A').length,
    pairs: SUITS.filter((suit) => cards.includes(`${suit}K`) && cards.includes(`${suit}O`)).length,
  };
}
