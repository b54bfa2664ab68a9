// For every field of the two reports, this file has the query and what the recount says the answer must be.
import {
  groupsOf,
  handsOf,
  hasOpened,
  KEYS,
  type Match,
  matchesFor,
  near,
  type Question,
  rate,
  RECOUNTS,
  type Seat,
  seatsFor,
  sidesOf,
} from './recount';

const METRICS = Object.keys(RECOUNTS);
const PERIODS = ['month', 'week', 'day'];
const ESTIMATE = 'fragment e on Estimate { count total value low high }';
const FRAGMENTS = `${ESTIMATE}
  fragment m on Metrics { ${METRICS.map((name) => `${name} { ...e }`).join(' ')} }`;

export const PLAYER_REPORT = `query ($playerId: ID!, $filter: StatisticsFilter) { report: playerReport(playerId: $playerId, filter: $filter) {
  hands matchWinRate { ...e } metrics { ...m } openings { opening share { ...e } winRate { ...e } }
  luck { trumps { ...l } aces { ...l } pairs { ...l } } form { key hands metrics { ...m } }
  streaks { ...s } ever: streaks(latest: 100000) { ...s } partners { ...c } opponents { ...c } } }
  fragment l on LuckFigure { dealt { ...e } fair }
  fragment s on Streaks { winRate { ...e } current longestWinning longestLosing }
  fragment c on Companion { player { id } hands winRate { ...e } points { ...e } } ${FRAGMENTS}`;

/** The report is asked for in parts, since the scans of one request share one time limit. */
export const SERVER_REPORT = [
  'hands matches metrics { ...m } shuffleAudit { decks places { statistic } twins { statistic } }',
  'months: activity { period hands players } pointsDistribution { from to share { ...e } }',
  'days: activity(by: day) { period hands players } forehandAdvantage { tableSize fair winRate { ...e } }',
  'weeks: activity(by: week) { period hands players }',
  'houseRule(option: doubleUnder30) { key hands metrics { ...m } }',
].map((fields) => {
  const fragments = fields.includes('...m') ? FRAGMENTS : fields.includes('...e') ? ESTIMATE : '';
  return `query ($filter: StatisticsFilter) { report: serverReport(filter: $filter) { ${fields} } } ${fragments}`;
});

const metricsOf = (seats: Seat[]) =>
  Object.fromEntries(METRICS.map((name) => [name, RECOUNTS[name]!(seats)]));
const groupOf = ([key, seats]: [string, Seat[]]) => ({
  key,
  hands: handsOf(seats).length,
  metrics: metricsOf(seats),
});
const choose = (n: number, k: number): number => (k === 0 ? 1 : (n / k) * choose(n - 1, k - 1));

/** Months, weeks and days come newest first. */
function split({ filter }: Question, seats: Seat[], by: string) {
  const groups = groupsOf(seats, (seat) => KEYS[by]!(seat, filter.timeZone));
  return PERIODS.includes(by) ? groups.reverse() : groups;
}

function streaksOf(seats: Seat[]) {
  const runs =
    seats
      .map(({ won }) => (won ? 'W' : 'L'))
      .join('')
      .match(/W+|L+/g) ?? [];
  const longest = (letter: string) =>
    Math.max(0, ...runs.filter((run) => run[0] === letter).map(({ length }) => length));
  const last = runs.at(-1) ?? 'none';
  return {
    winRate: RECOUNTS.winRate!(seats),
    current: { W: last.length, L: -last.length }[last[0]!] ?? 0,
    longestWinning: longest('W'),
    longestLosing: longest('L'),
  };
}

function companionsOf(seats: Seat[], relation: 'partners' | 'opponents') {
  return [...new Set(seats.flatMap((seat) => seat[relation]))]
    .filter((id) => id !== null)
    .sort()
    .map((id) => {
      const shared = seats.filter((seat) => seat[relation].includes(id));
      return {
        player: { id },
        hands: shared.length,
        winRate: RECOUNTS.winRate!(shared),
        points: RECOUNTS.points!(shared),
      };
    })
    .sort((a, b) => b.hands - a.hands);
}

/** Returns the chance of a König and an Ober of one suit, by counting the hands that hold them. */
function fairPairs(size: number) {
  const ways = [1, 2].flatMap((kings) =>
    [1, 2].map((obers) => choose(2, kings) * choose(2, obers) * choose(44, size - kings - obers)),
  );
  return (4 * ways.reduce((a, b) => a + b)) / choose(48, size);
}

export function playerReport(question: Question, all: Seat[], matches: Match[]) {
  const seats = seatsFor(question, all).sort((a, b) => (a.hand.order < b.hand.order ? -1 : 1));
  const opened = seats.filter(hasOpened);
  const luck = (metric: string, fair: (size: number) => number) => ({
    dealt: RECOUNTS[metric]!(seats),
    fair:
      seats.length > 0
        ? near(seats.reduce((sum, { cards }) => sum + fair(cards.length), 0) / seats.length)
        : null,
  });
  return {
    hands: seats.length,
    matchWinRate: rate(matchesFor(question, matches, all)),
    metrics: metricsOf(seats),
    openings: groupsOf(opened, KEYS.opening!).map(([opening, some]) => ({
      opening,
      share: rate(opened.map(({ hand }) => hand.opening === opening)),
      winRate: RECOUNTS.winRate!(some),
    })),
    luck: {
      trumps: luck('trumpsDealt', (size) => (size * 11) / 47),
      aces: luck('acesDealt', (size) => size / 6),
      pairs: luck('pairsDealt', fairPairs),
    },
    form: split(question, seats, 'month').map(groupOf),
    streaks: streaksOf(seats.slice(-100)),
    ever: streaksOf(seats),
    partners: companionsOf(seats, 'partners'),
    opponents: companionsOf(seats, 'opponents'),
  };
}

function auditOf(decks: string[][]) {
  if (decks.length < 120) return { decks: decks.length, places: null, twins: null };
  const counts = new Map<string, number>();
  let twins = 0;
  for (const deck of decks) {
    for (const [place, card] of deck.entries()) {
      counts.set(card + place, (counts.get(card + place) ?? 0) + 1);
      if (card === deck[(place + 1) % 48]) twins++;
    }
  }
  const pearson =
    [...counts.values()].reduce((sum, count) => sum + count * count, 0) / (decks.length / 24) -
    48 * decks.length;
  const variance = 48 / 47 + 48 / 47 - (48 / 47) ** 2;
  return {
    decks: decks.length,
    places: { statistic: near((pearson * 47) / 48, 4) },
    twins: { statistic: near((twins - (decks.length * 48) / 47) / Math.sqrt(decks.length * variance)) },
  };
}

export function serverReport(question: Question, all: Seat[], matches: Match[]) {
  const seats = seatsFor(question, all);
  const sides = sidesOf(seats);
  const activity = (by: string) =>
    split(question, seats, by).map(([period, some]) => ({
      period,
      hands: handsOf(some).length,
      players: new Set(some.flatMap(({ playerId }) => playerId ?? [])).size,
    }));
  const { includeBotTables, visibility } = question.filter;
  const audited = seatsFor({ ...question, filter: { includeBotTables, visibility, position: 0 } }, all);
  return {
    hands: handsOf(seats).length,
    matches: matchesFor(question, matches, all).length,
    metrics: metricsOf(seats),
    months: activity('month'),
    weeks: activity('week'),
    days: activity('day'),
    pointsDistribution: [...new Set(sides.map(({ points }) => 10 * Math.floor(points / 10)))]
      .sort((a, b) => a - b)
      .map((from) => ({
        from,
        to: from + 9,
        share: rate(sides.map(({ points }) => points >= from && points <= from + 9)),
      })),
    forehandAdvantage: groupsOf(seats, KEYS.tableSize!).map(([size, some]) => ({
      tableSize: Number(size),
      fair: near(size === '3' ? 1 / 3 : 1 / 2),
      winRate: RECOUNTS.forehandWinRate!(some),
    })),
    houseRule: groupsOf(seats, ({ hand }) => `${hand.rules.doubleUnder30}`).map(groupOf),
    shuffleAudit: auditOf(audited.map(({ hand }) => hand.deck)),
  };
}

export function insightsQuery(metrics: string[], by: string, thenBy?: string) {
  const fields = metrics.map(
    (
      name,
    ) => `${name}: insights(metric: ${name}, by: ${by}, thenBy: ${thenBy ?? null}, playerId: $playerId, filter: $filter) {
      key thenKey hands estimate { ...e } }`,
  );
  return `query ($playerId: ID, $filter: StatisticsFilter) { ${fields.join(' ')} } ${ESTIMATE}`;
}

export function insights(question: Question, all: Seat[], metrics: string[], by: string, thenBy?: string) {
  const groups = split(question, seatsFor(question, all), by).flatMap(([key, some]) =>
    (thenBy ? split(question, some, thenBy) : [[null, some] as const]).map(([thenKey, seats]) => ({
      key,
      thenKey,
      seats,
    })),
  );
  return Object.fromEntries(
    metrics.map((name) => [
      name,
      groups.map(({ seats, ...keys }) => ({
        ...keys,
        hands: handsOf(seats).length,
        estimate: RECOUNTS[name]!(seats),
      })),
    ]),
  );
}
