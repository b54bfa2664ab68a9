import type { Comparison } from '../results';
import type { Scale } from '../scale/results';
import { markdownTable, shown } from '../tables';
import { SEATS } from '../witnesses';

const CROWDS = [100_000, 1_000_000];
/** A node may use this share of one core, since it runs on one thread and needs room for peaks. */
const BUDGET = 0.7;
/** This counts half of a running match, and the closed tables that a node has not yet forgotten. */
const MOVES_HELD_PER_TABLE = 500;
const GIGABYTE = 2 ** 30;

/** The costs are seconds of CPU per move: at the node that serves it, following included, and at each other node. */
export interface NodeCosts {
  serving: number;
  following: number;
}

/** Returns Infinity if following the log alone uses up a node. */
export function nodesFollowingAll(
  movesPerSecond: number,
  { serving, following }: NodeCosts,
  budget = BUDGET,
) {
  const left = budget - following * movesPerSecond;
  return left > 0 ? Math.ceil(((serving - following) * movesPerSecond) / left) : Infinity;
}

export function nodesWithOwnPartitions(movesPerSecond: number, { serving }: NodeCosts, budget = BUDGET) {
  return Math.ceil((serving * movesPerSecond) / budget);
}

/** An estimate has two digits. */
const roughly = (value: number) => shown(Number(value.toPrecision(2)));

function costsOf({ contenders }: Comparison, { follower }: Scale): NodeCosts {
  return {
    serving: contenders['gaigel-kafka']!.serverCpuUs.median / 1e6,
    following: follower.cpuUsPerMove / 1e6,
  };
}

export function estimatesTable(comparison: Comparison, scale: Scale) {
  const costs = costsOf(comparison, scale);
  const { kafkaCpuUs, mongoCpuUs, bytes } = comparison.contenders['gaigel-kafka']!;
  const { few, many, secondsPerMove } = scale['seats-kafka'];
  const gigabytesPerSeat = (many.megabytes - few.megabytes) / 1024 / (many.seats - few.seats);

  const columns = CROWDS.map((players) => {
    const tables = players / SEATS;
    const rate = tables / secondsPerMove;
    const held = (tables * MOVES_HELD_PER_TABLE * scale.follower.heapBytesPerMove) / GIGABYTE;
    const memory = (nodes: number, share: number) =>
      roughly(few.megabytes / 1024 + held * share + (players * gigabytesPerSeat) / nodes);
    const [all, own] = [nodesFollowingAll(rate, costs), nodesWithOwnPartitions(rate, costs)];
    return {
      'Moves/s': roughly(rate),
      'Cores that following all partitions takes, on each node': roughly(rate * costs.following),
      'Nodes, if each follows all partitions': all === Infinity ? 'no number is enough' : shown(all),
      'GB in each of those': all === Infinity ? '–' : memory(all, 1),
      'Nodes, if the partitions are divided': shown(own),
      'GB in each of these': memory(own, 1 / own),
      "Kafka's cores, before replication": roughly((rate * kafkaCpuUs!.median) / 1e6),
      "MongoDB's cores, before replication": roughly((rate * mongoCpuUs!.median) / 1e6),
      'Mbit/s to the players': roughly((8 * rate * bytes.median) / 1e6),
    };
  });
  const rows = Object.keys(columns[0]!).map((row, index) => [
    row,
    ...columns.map((column) => Object.values(column)[index]!),
  ]);
  const assumptions =
    `It assumes tables of four with a move every ${secondsPerMove} seconds, nodes that use ${100 * BUDGET}% of one core, ` +
    `and ${MOVES_HELD_PER_TABLE} moves held in memory for each table.`;
  return `${assumptions}\n\n${markdownTable([['Players at once', ...CROWDS.map(shown)], ...rows])}`;
}

export function turningPoints(comparison: Comparison, scale: Scale) {
  const ceiling = BUDGET / costsOf(comparison, scale).following;
  const row = (what: string, rate: number) => [
    what,
    roughly(rate),
    roughly(rate * scale['seats-kafka'].secondsPerMove * SEATS),
  ];
  return markdownTable([
    ['Following all partitions', 'Moves/s', 'Players'],
    row('takes half of every node, and stops paying', ceiling / 2),
    row('takes all of every node', ceiling),
  ]);
}
