import type { Commit } from '@gaigel/event-log';
import { legalMoves } from '@gaigel/rules';
import { awaitedSeat, type SettingsRequest, type TableEvent } from '@gaigel/table';
import { chanceOf } from '../../../infra/tools/demo/match-plans';
import { commitsOfTable } from '../table-commits';
import { Scene, START } from '../table/scene';

const RULES = [
  { players: 4 },
  { players: 2 },
  { players: 2, autoAus: true },
  { players: 3, preset: 'preisgaigel' },
  { players: 4, preset: 'wirtshaus' },
  { players: 4, autoAus: true, meldTiming: 'onLead' },
  { players: 2, preset: 'wirtshaus', meldTiming: 'anyTime', meldAfterTalon: false },
] as const;

export interface PlayedTable {
  events: TableEvent[];
  commits: Commit[];
}

/**
 * Creates a match at a real table, by seeded players who often hesitate and now and then leave a move to the
 * stand-in. By its number it is private, without knocking, among programs, or has a house bot.
 */
export function hesitantTable(number: number, hands: number): PlayedTable {
  const chance = chanceOf(number);
  const rules = RULES[number % RULES.length]!;
  const request: SettingsRequest = {
    rules,
    format: { kind: 'hands', hands },
    clockSeconds: 60,
    visibility: number % 5 === 4 ? 'private' : 'public',
    knocking: number % 4 !== 1,
  };
  const account = { isBot: number % 6 === 5, isRegistered: true };
  const scene = new Scene(request, number, { account, startsAt: START + number * 86_400_000 });
  for (let seat = 1; seat < rules.players; seat++) {
    if (seat === 1 && number % 3 === 0) scene.must('p0', { type: 'seatBot', seat, level: 'club' });
    else scene.join(`p${seat}`, seat);
  }
  scene.must('p0', { type: 'start' });

  function step() {
    const playerId = scene.playerAt(awaitedSeat(scene.table)!);
    // With everybody away, the table would deal no further hand.
    if (!playerId || (scene.table.away.length === 0 && number % 3 !== 0 && chance.is(0.04)))
      return scene.wait();
    if (scene.table.phase === 'cutting')
      return scene.must(playerId, { type: 'cut', cut: request.knocking && chance.is(0.4) ? null : 9 });
    const { state } = scene.table.hand!;
    const legal = scene.table.seats.flatMap((_, seat) =>
      scene.playerAt(seat) ? legalMoves(state, seat).map((move) => ({ seat, move })) : [],
    );
    const extras = legal.filter(({ move }) => ['meld', 'rob', 'claim'].includes(move.verb));
    const cards = legal.filter(({ move }) => 'card' in move);
    const { seat, move } = chance.oneOf(extras.length > 0 && chance.is(0.4) ? extras : cards);
    return scene.must(scene.playerAt(seat), { type: 'move', move, seen: scene.position() });
  }
  while (scene.table.phase !== 'ended') step();

  // One commit for each hand keeps the log short.
  const steps: typeof scene.steps = [];
  for (const { at, events } of scene.steps) {
    if (steps.length === 0 || events.some(({ type }) => type === 'DeckCut')) steps.push({ at, events: [] });
    steps.at(-1)!.events.push(...events);
  }
  const [first, ...later] = commitsOfTable(`hesitant-${number}`, steps);
  return { events: scene.events, commits: [{ ...first!, readOffset: 0 }, ...later] };
}
