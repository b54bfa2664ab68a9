import { appendCommit, type Commit, type EventLog } from '@gaigel/event-log';
import type { TableEvent } from '@gaigel/table';
import { commitsOfTable, idOf } from '../../../test/support/table-commits';
import { Scene } from '../../../test/support/table/scene';

export const HANDS_PER_MATCH = 10;
const PLAYED_MATCHES = 48;
const MATCHES_AT_ONCE = 50;
const FIRST_MATCH = Date.parse('2024-01-01T00:00:00Z');
const SPAN_MS = 400 * 86_400_000;
/** The history of `bench:archive` has these players, and one more who signs in. */
export const OTHER_PLAYER_IDS = Array.from({ length: 199 }, (_, index) => idOf('player', index));
const TABLES = [
  { preset: 'standard', players: 4 },
  { preset: 'wirtshaus', players: 2 },
  { preset: 'standard', players: 4 },
  { preset: 'preisgaigel', players: 3 },
  { preset: 'wikipedia', players: 4 },
  { preset: 'standard', players: 6 },
];

/**
 * Plays whole matches with the club bot. Each is returned as pieces of JSON: its start, and then one piece per
 * hand.
 */
export function playMatches(): string[][] {
  const matches: string[][] = [];
  for (let seed = 0; matches.length < PLAYED_MATCHES; seed++) {
    const rules = TABLES[matches.length % TABLES.length];
    const scene = Scene.started({ rules, format: { kind: 'hands', hands: HANDS_PER_MATCH } }, { seed });
    scene.playUntil(({ phase }) => phase === 'ended').must('p0', { type: 'close' });
    // A tie plays on, and would spoil the count.
    if (scene.ofType('HandScored').length > HANDS_PER_MATCH) continue;

    const pieces: TableEvent[][] = [[]];
    for (const event of scene.events) {
      if (event.type === 'DeckCut') pieces.push([]);
      pieces
        .at(-1)!
        .push(
          event.type === 'TableCreated' ? { ...event, settings: { ...event.settings, rated: true } } : event,
        );
    }
    matches.push(pieces.map((events) => JSON.stringify(events)));
  }
  return matches;
}

/** Returns the commits of the same match again, with other ids, players and times. */
function commitsOf(
  pieces: string[],
  number: number,
  startsAt: number,
  playerIds: string[],
): Omit<Commit, 'readOffset'>[] {
  const first = parseInt(idOf('company', number).slice(0, 8), 16);
  // The step gives each seat a different player, as long as there are more players than six times the step.
  const step = 1 + (first % Math.floor(playerIds.length / 6));
  const steps = pieces.map((piece, index) => ({
    at: startsAt + index * 180_000,
    events: JSON.parse(
      piece
        .replace(/"p(\d)"/g, (_, seat) => `"${playerIds[(first + seat * step) % playerIds.length]}"`)
        .replace(/"(handId|matchId)":"(\w+)"/g, (_, key, id) => `"${key}":"${idOf(id, number)}"`),
    ),
  }));
  return commitsOfTable(idOf('table', number), steps);
}

/** Spreads the hands over the same 400 days and the same players, however many they are. Gives their ids. */
export async function writeHistory(
  log: EventLog,
  played: string[][],
  hands: number,
  playerIds: string[],
  onHands: (count: number) => void,
) {
  const handIds: string[] = [];
  const matches = Math.ceil(hands / HANDS_PER_MATCH);
  for (let from = 0; from < matches; from += MATCHES_AT_ONCE) {
    const ends = await log.endOffsets();
    const numbers = Array.from(
      { length: Math.min(MATCHES_AT_ONCE, matches - from) },
      (_, index) => from + index,
    );
    await Promise.all(
      numbers.map(async (number) => {
        // At even steps, the matches of a small archive would all begin at the same few hours.
        const chance = parseInt(idOf('start', number).slice(0, 8), 16) / 2 ** 32;
        const startsAt = FIRST_MATCH + Math.floor(((number + chance) / matches) * SPAN_MS);
        for (const commit of commitsOf(played[number % played.length]!, number, startsAt, playerIds)) {
          const readOffset = commit.version === 1 ? ends[log.partitionOf(commit.stream)] : undefined;
          await appendCommit(log, { ...commit, readOffset });
          const [first] = commit.events as TableEvent[];
          if (first?.type === 'DeckCut') handIds.push(first.handId);
        }
      }),
    );
    onHands(numbers.length * HANDS_PER_MATCH);
  }
  return handIds;
}
