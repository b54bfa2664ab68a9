import { OPTION_NAMES, type OptionName } from '@gaigel/rules';
import type { DocumentStore } from '@gaigel/store';
import {
  type Dimension,
  type Grouping,
  type Groups,
  isPeriod,
  type Period,
  PERIOD_KEY_LENGTH,
  POINTS_PER_BIN,
  type Relation,
  splitterOf,
} from './dimensions';
import { HAND_FACTS, MATCH_FACTS } from './documents';
import { type Estimate, rateOf } from './estimates';
import type { HandFacts, SeatFacts } from './facts';
import { SCAN_LIMIT_MS, Scanner } from './scanner';
import { participantsIn, seatsIn, type Selection } from './selection';
import { auditOf, type ShuffleAudit } from './shuffle-audit';
import { addToGroups, readTotals, spansWholePeriods, storedGroups, storedPlayerCount } from './stored-totals';
import { type Streaks, streaksOf } from './streaks';
import { addAll, matchTallyOf, type Tally } from './tally';

export interface Group {
  key: string;
  hands: number;
  tally: Tally;
}

export interface Activity {
  period: string;
  hands: number;
  players: number;
}

export interface PointsBin {
  from: number;
  to: number;
  share: Estimate;
}

/** Answers from stored totals where it can, and otherwise by a scan, which may be refused as too slow. */
export class Statistics {
  private readonly scanner: Scanner;

  constructor(
    private readonly store: DocumentStore,
    scanLimitMs: number = SCAN_LIMIT_MS,
  ) {
    this.scanner = new Scanner(store, scanLimitMs);
  }

  async total(selection: Selection): Promise<Tally> {
    return (await this.groups(selection, 'all')).get('all') ?? {};
  }

  /** By key. Of months and days, only the `latest`, newest first. */
  async split(selection: Selection, dimension: Dimension, latest?: number): Promise<Group[]> {
    if (!isPeriod(dimension)) return listed(await this.groups(selection, dimension));
    return listed(await this.groups(selection, dimension, latest))
      .reverse()
      .slice(0, latest);
  }

  /** Those that the player made. Their tallies hold only `openingWinRate`. */
  async openings(selection: Selection): Promise<Group[]> {
    return listed(await this.groups(selection, 'ownOpening'));
  }

  /** Most hands first. Their tallies hold only the win rate and the points. */
  async companions(selection: Selection, relation: Relation): Promise<Group[]> {
    return listed(await this.groups(selection, relation)).sort((a, b) => b.hands - a.hands);
  }

  async byOption(selection: Selection, option: OptionName): Promise<Group[]> {
    const place = OPTION_NAMES.indexOf(option);
    const ruleSets = [...(await this.groups(selection, 'rules'))];
    return listed(
      addToGroups(
        new Map(),
        ruleSets.map(([key, tally]) => [key.split(',')[place]!, tally]),
      ),
    );
  }

  async pointsDistribution(selection: Selection): Promise<PointsBin[]> {
    const bins = Object.entries((await this.groups(selection, 'points')).get('all') ?? {});
    const sides = bins.reduce((sum, [, count]) => sum + count, 0);
    return bins
      .map(([from, count]) => ({
        from: Number(from),
        to: Number(from) + POINTS_PER_BIN - 1,
        share: rateOf(count, sides),
      }))
      .sort((a, b) => a.from - b.from);
  }

  /** Of the server, newest first. */
  async activity(selection: Selection, period: Period, latest: number): Promise<Activity[]> {
    const groups = await this.split(selection, period, latest);
    const scanned = spansWholePeriods(selection, period) ? null : await this.scanPlayers(selection, period);
    return Promise.all(
      groups.map(async ({ key, hands }) => ({
        period: key,
        hands,
        players: scanned
          ? (scanned.get(key)?.size ?? 0)
          : await storedPlayerCount(this.store, selection, key),
      })),
    );
  }

  /** Those won, of those played. A match has no trumps, opening or forehand, so these do not narrow it. */
  async matches(ofHands: Selection): Promise<Estimate> {
    const { trumps, opening, position, ...narrowing } = ofHands.narrowing;
    const selection = { ...ofHands, narrowing };
    const tally: Tally = {};
    if (Object.keys(narrowing).length === 0) {
      for (const { matches = {} } of await readTotals(this.store, selection, 'summary'))
        addAll(tally, matches);
    } else {
      await this.scanner.scan({
        collection: MATCH_FACTS,
        selection,
        visit(match) {
          const seats = participantsIn(match, selection);
          if (seats.length > 0) addAll(tally, matchTallyOf(match, seats));
          return seats.length > 0;
        },
      });
    }
    const { won = 0, finished = 0, aborted = 0 } = tally;
    return rateOf(won, finished + (selection.includeAborted ? aborted : 0));
  }

  /** Within a player's `latest` hands, in the order of their ends and not of their projection. */
  async streaks(selection: Selection, latest: number): Promise<Streaks> {
    const outcomes: { sortKey: string; won: boolean }[] = [];
    await this.scanHands(
      selection,
      ({ sortKey }, [seat]) => outcomes.push({ sortKey, won: seat!.won }),
      latest,
    );
    outcomes.sort((a, b) => compare(a.sortKey, b.sortKey));
    return streaksOf(outcomes.slice(-latest).map(({ won }) => won));
  }

  /** Over whole populations: a test of decks that were chosen by their cards would prove nothing. */
  async shuffleAudit(selection: Selection): Promise<ShuffleAudit> {
    const documents = await readTotals(this.store, selection, 'shuffle');
    return auditOf(documents.reduce((sum: Tally, { tally = {} }) => addAll(sum, tally), {}));
  }

  private async groups(selection: Selection, grouping: Grouping, latest?: number): Promise<Groups> {
    const stored = await storedGroups(this.store, selection, grouping, latest);
    if (stored) return stored;
    const groups: Groups = new Map();
    await this.scanHands(selection, (hand, seats) => addToGroups(groups, splitterOf(hand, seats)(grouping)));
    return groups;
  }

  private async scanPlayers(selection: Selection, period: Period): Promise<Map<string, Set<string>>> {
    const players = new Map<string, Set<string>>();
    await this.scanHands(selection, ({ sortKey }, seats) => {
      const key = sortKey.slice(0, PERIOD_KEY_LENGTH[period]);
      const ids = players.get(key) ?? new Set();
      for (const { playerId } of seats) if (playerId !== null) ids.add(playerId);
      players.set(key, ids);
    });
    return players;
  }

  private scanHands(
    selection: Selection,
    count: (hand: HandFacts, seats: SeatFacts[]) => void,
    enough?: number,
  ): Promise<void> {
    const visit = (hand: HandFacts): boolean => {
      const seats = seatsIn(hand, selection);
      if (seats.length > 0) count(hand, seats);
      return seats.length > 0;
    };
    return this.scanner.scan({ collection: HAND_FACTS, selection, visit, enough });
  }
}

function listed(groups: Groups): Group[] {
  return [...groups]
    .map(([key, tally]) => ({ key, hands: tally.hands ?? 0, tally }))
    .sort((a, b) => compare(a.key, b.key));
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
