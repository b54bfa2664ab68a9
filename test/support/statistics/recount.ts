// This file counts statistics from exported records, in plain loops. Of the product it uses only the referee.
import { parseHandRecord, refereeRecord } from '@gaigel/rules';
import { localTime } from './local-time';

export interface Question {
  playerId: string | null;
  viewerId: string | null;
  filter: any;
}

export type Seat = ReturnType<typeof seatsOf>[number];

/** Returns one row for each seat of a hand. */
export function seatsOf(record: any) {
  const parsed = parseHandRecord(record);
  if (!parsed.ok) throw new Error(parsed.message);
  const events: any[] = refereeRecord(parsed).events;
  const [deal, end] = [events[0], events.at(-1)];
  const { players } = record.rules;
  const sideAt = (seat: number) => (players === 3 ? seat : seat % 2);

  // Each move of the record has one event; the others follow from the moves.
  const isMove = ({ type, automatic }: any) =>
    /^(CardPlayed|\w+Melded|Trump\w+|FiveAnnounced|AusCalled|SideChallenged)$/.test(type) && !automatic;
  const moves = events.filter(isMove);
  if (moves.length !== record.moves.length) throw new Error(`The moves of ${record.id} were not all found.`);
  let turnBegan = 0;
  for (const [index, move] of moves.entries()) {
    move.standIn = record.standInMoves.includes(index);
    if (move.type !== 'CardPlayed') continue;
    move.seconds = Math.min(600, Math.round((record.moveTimes[index] - turnBegan) / 100) / 10);
    turnBegan = record.moveTimes[index];
  }
  const playerIds: (string | null)[] = record.playerIds;
  const hand = {
    id: record.id as string,
    matchId: record.matchId as string | null,
    endedAt: record.endedAt as string,
    order: `${record.endedAt} ${1000 + record.handNumber} ${record.id}`,
    rules: record.rules,
    deck: record.deck.split(' ') as string[],
    imported: record.imported as boolean,
    isPrivate: record.visibility === 'private',
    hasPerson: record.seats.includes('person') as boolean,
    trumps: deal.trumpCard[0] as string,
    opening: (events.find(({ opening }) => opening)?.opening ?? 'none') as string,
    gigackel: end.gigackel as boolean,
    hadAus: moves.some(({ type }) => type === 'AusCalled'),
    hadUebergaigeln: moves.some(({ uebergaigelt }) => uebergaigelt),
    hadChallenge: moves.some(({ type }) => type === 'SideChallenged'),
  };
  return playerIds.map((playerId, seat) => ({
    hand,
    playerId,
    side: sideAt(seat),
    place: (seat - record.dealer - 1 + players) % players,
    won: record.result.ranking[0] === sideAt(seat),
    lost: record.result.ranking[0] !== sideAt(seat),
    points: record.points[sideAt(seat)] as number,
    cards: deal.hands[seat] as string[],
    isTimed: !hand.imported && record.seats[seat] !== 'houseBot',
    moves: moves.filter((move) => move.seat === seat),
    partners: playerIds.filter((_, other) => other !== seat && sideAt(other) === sideAt(seat)),
    opponents: playerIds.filter((_, other) => sideAt(other) !== sideAt(seat)),
  }));
}

export type Match = ReturnType<typeof matchOf>;

/** Reads a match from a row of the export. */
export function matchOf(row: any) {
  const seats = Array.from({ length: row.players }, (_, seat) => seat);
  return {
    id: row.id as string,
    endedAt: row.endedAt as string,
    rules: row,
    imported: false,
    isPrivate: row.visibility === 'private',
    hasPerson: seats.some((seat) => row[`seat${seat}`] === 'person'),
    playerIds: seats.map((seat): string | null => row[`player${seat}`]),
    isAborted: row.outcome === 'aborted',
    winners: [0, 1, 2].filter((side) => row[`place${side}`] === 1),
    leftSeats: row.leftSeats as number[],
  };
}

type Played = Pick<Seat['hand'], 'endedAt' | 'rules' | 'imported' | 'isPrivate' | 'hasPerson'>;

/** A bare date is the start of that day in the filter's time zone. */
function isBefore(time: string, bound: string, timeZone?: string): boolean {
  return bound.includes('T') ? Date.parse(time) < Date.parse(bound) : localTime(time, timeZone).day < bound;
}

function isMostlyStandIn(seats: Seat[]): boolean {
  const cards = seats.flatMap((seat) => made(seat, 'CardPlayed'));
  return 2 * cards.filter(({ standIn }) => standIn).length > cards.length;
}

function counts({ playerId, viewerId, filter }: Question, played: Played): boolean {
  if (played.isPrivate && (playerId === null || playerId !== viewerId)) return false;
  if (filter.visibility && played.isPrivate !== (filter.visibility === 'private')) return false;
  if (played.imported && !filter.includeImported) return false;
  if (!played.isPrivate && !played.hasPerson && !(filter.includeBotTables ?? playerId !== null)) return false;
  if (filter.from && isBefore(played.endedAt, filter.from, filter.timeZone)) return false;
  if (filter.until && !isBefore(played.endedAt, filter.until, filter.timeZone)) return false;
  const wanted = Object.entries({ preset: filter.preset, players: filter.players, ...filter.options });
  return wanted.every(([name, value]) => value === undefined || played.rules[name] === value);
}

export function seatsFor(question: Question, all: Seat[]): Seat[] {
  const { playerId, filter } = question;
  return all
    .filter((seat) => (playerId === null || seat.playerId === playerId) && counts(question, seat.hand))
    .filter(
      ({ hand }) =>
        (filter.trumps ?? hand.trumps) === hand.trumps && (filter.opening ?? hand.opening) === hand.opening,
    )
    .filter(({ place }) => (filter.position ?? place) === place)
    .filter(({ partners }) => !filter.partnerId || partners.includes(filter.partnerId))
    .filter(({ opponents }) => !filter.opponentId || opponents.includes(filter.opponentId))
    .map((seat) => ({
      ...seat,
      won: seat.won && (playerId === null || filter.includeStandIns || !isMostlyStandIn([seat])),
      moves: seat.moves.filter(({ standIn }) => !standIn || filter.includeStandIns),
    }));
}

/** Returns whether the player won, for each match that counts. */
export function matchesFor(question: Question, all: Match[], seats: Seat[]): boolean[] {
  const { playerId, filter } = question;
  return all.flatMap((match) => {
    if (!counts(question, match) || (match.isAborted && !filter.includeAborted)) return [];
    if (playerId === null) return [false];
    const seatOf = (id: string) => match.playerIds.indexOf(id);
    const sideOf = (id: string) =>
      seatOf(id) < 0 ? null : seatOf(id) % (match.playerIds.length === 3 ? 3 : 2);
    const side = sideOf(playerId);
    if (side === null || (filter.partnerId && sideOf(filter.partnerId) !== side)) return [];
    if (filter.opponentId && [null, side].includes(sideOf(filter.opponentId))) return [];
    const own = seats.filter((seat) => seat.hand.matchId === match.id && seat.playerId === playerId);
    return [
      match.winners.includes(side) && !match.leftSeats.includes(seatOf(playerId)) && !isMostlyStandIn(own),
    ];
  });
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
export const near = (value: number, digits = 6) => expect.closeTo(value, digits);

export function rate(cases: boolean[]) {
  const [count, total] = [cases.length, cases.filter(Boolean).length];
  if (count === 0) return { count, total, value: null, low: null, high: null };
  const [p, z] = [total / count, 1.959964];
  const end = (sign: number) =>
    (p +
      (z * z) / (2 * count) +
      sign * z * Math.sqrt((p * (1 - p)) / count + (z * z) / (4 * count * count))) /
    (1 + (z * z) / count);
  return { count, total, value: near(p), low: near(end(-1)), high: near(end(1)) };
}

const quantiles = new Map<number, number>();

/** Computes Student's quantile by integrating the density over the angle whose tangent is t / √degrees. */
function studentQuantile(degrees: number): number {
  if (!quantiles.has(degrees)) {
    const steps = 2000;
    const step = Math.min(Math.PI / 2, 10 / Math.sqrt(degrees)) / steps;
    const weights = Array.from(
      { length: steps },
      (_, index) => Math.cos((index + 0.5) * step) ** (degrees - 1),
    );
    let [index, left] = [0, 0.95 * sum(weights)];
    while (left > weights[index]!) left -= weights[index++]!;
    quantiles.set(degrees, Math.sqrt(degrees) * Math.tan((index + left / weights[index]!) * step));
  }
  return quantiles.get(degrees)!;
}

export function mean(values: number[]) {
  const count = values.length;
  const value = sum(values) / count;
  const known = { count, total: near(sum(values), 4), value: count > 0 ? near(value) : null };
  if (count < 2) return { ...known, low: null, high: null };
  const deviation = Math.sqrt(sum(values.map((each) => (each - value) ** 2)) / (count - 1));
  const margin = (studentQuantile(count - 1) * deviation) / Math.sqrt(count);
  const digits = margin > 0 ? 3 - Math.log10(margin) : 6;
  return { ...known, low: near(Math.max(0, value - margin), digits), high: near(value + margin, digits) };
}

export function sidesOf(seats: Seat[]): Seat[] {
  return [...new Map(seats.map((seat) => [`${seat.hand.id} ${seat.side}`, seat])).values()];
}

export function handsOf(seats: Seat[]): Seat['hand'][] {
  return [...new Set(seats.map(({ hand }) => hand))];
}

const made = ({ moves }: Seat, wanted: string) => moves.filter(({ type }) => type === wanted);
const melds = (seat: Seat, points: number) =>
  made(seat, 'PairMelded').filter((meld) => meld.points === points).length;
const trumps = ({ cards, hand }: Seat) => cards.filter((card) => card[0] === hand.trumps).length;
const aces = ({ cards }: Seat) => cards.filter((card) => card[1] === 'A').length;
const pairs = ({ cards }: Seat) =>
  [...'EBHS'].filter((suit) => cards.includes(`${suit}K`) && cards.includes(`${suit}O`));
export const hasOpened = ({ moves }: Seat) => moves.some(({ opening }) => opening);

export const RECOUNTS: Record<string, (seats: Seat[]) => object> = {
  winRate: (seats) => rate(sidesOf(seats).map(({ won }) => won)),
  points: (seats) => mean(sidesOf(seats).map(({ points }) => points)),
  gigackelGiven: (seats) => rate(sidesOf(seats).map(({ won, hand }) => hand.gigackel && won)),
  gigackelTaken: (seats) => rate(sidesOf(seats).map(({ lost, hand }) => hand.gigackel && lost)),
  gigackelHands: (seats) => rate(handsOf(seats).map(({ gigackel }) => gigackel)),
  ausHands: (seats) => rate(handsOf(seats).map(({ hadAus }) => hadAus)),
  uebergaigelnHands: (seats) => rate(handsOf(seats).map(({ hadUebergaigeln }) => hadUebergaigeln)),
  challengeHands: (seats) => rate(handsOf(seats).map(({ hadChallenge }) => hadChallenge)),
  twenties: (seats) => mean(seats.map((seat) => melds(seat, 20))),
  forties: (seats) => mean(seats.map((seat) => melds(seat, 40))),
  robs: (seats) => mean(seats.map((seat) => made(seat, 'TrumpRobbed').length)),
  claims: (seats) => mean(seats.map((seat) => made(seat, 'TrumpClaimed').length)),
  ausCalls: (seats) => rate(seats.map((seat) => made(seat, 'AusCalled').length > 0)),
  untergaigeln: (seats) =>
    rate(seats.flatMap((seat) => made(seat, 'AusCalled').map(() => seat.points < 101))),
  uebergaigeln: (seats) => rate(seats.map(({ moves }) => moves.some(({ uebergaigelt }) => uebergaigelt))),
  challenges: (seats) => rate(seats.map((seat) => made(seat, 'SideChallenged').length > 0)),
  challengesUpheld: (seats) =>
    rate(seats.flatMap((seat) => made(seat, 'SideChallenged').map(({ upheld }) => upheld))),
  openingWinRate: (seats) => rate(seats.filter(hasOpened).map(({ won }) => won)),
  forehandWinRate: (seats) => rate(seats.filter(({ place }) => place === 0).map(({ won }) => won)),
  thinkingSeconds: (seats) =>
    mean(
      seats
        .flatMap((seat) => made(seat, 'CardPlayed').filter(({ standIn }) => seat.isTimed && !standIn))
        .map(({ seconds }) => seconds),
    ),
  trumpsDealt: (seats) => mean(seats.map(trumps)),
  acesDealt: (seats) => mean(seats.map(aces)),
  pairsDealt: (seats) => mean(seats.map((seat) => pairs(seat).length)),
};

export const KEYS: Record<string, (seat: Seat, timeZone?: string) => string> = {
  opening: ({ hand }) => hand.opening,
  position: ({ place }) => `${place}`,
  trumps: ({ hand }) => hand.trumps,
  preset: ({ hand }) => hand.rules.preset,
  tableSize: ({ hand }) => `${hand.rules.players}`,
  trumpsDealt: (seat) => `${trumps(seat)}`,
  acesDealt: (seat) => `${aces(seat)}`,
  month: ({ hand }, timeZone) => localTime(hand.endedAt, timeZone).month,
  week: ({ hand }, timeZone) => localTime(hand.endedAt, timeZone).week,
  day: ({ hand }, timeZone) => localTime(hand.endedAt, timeZone).day,
  weekday: ({ hand }, timeZone) => localTime(hand.endedAt, timeZone).weekday,
  hour: ({ hand }, timeZone) => localTime(hand.endedAt, timeZone).hour,
};

/** Groups the seats, in the order of their keys. */
export function groupsOf(seats: Seat[], keyOf: (seat: Seat) => string): [string, Seat[]][] {
  const groups = new Map<string, Seat[]>();
  for (const seat of seats) {
    if (!groups.has(keyOf(seat))) groups.set(keyOf(seat), []);
    groups.get(keyOf(seat))!.push(seat);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}
