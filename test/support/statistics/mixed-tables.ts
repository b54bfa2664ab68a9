import { createHash } from 'node:crypto';
import type { Commit } from '@gaigel/event-log';
import { commitmentOf, deckOf, lotsOf } from '@gaigel/fair-deal';
import { unlessRefused } from '@gaigel/refusal';
import {
  actionOf,
  dealHand,
  type Hand,
  type HandEvent,
  legalMoves,
  sideCount,
  stepHand,
} from '@gaigel/rules';
import { type Occupant, resolveSettings, type TableEvent, tableStream } from '@gaigel/table';

const HOUSE_BOT: Occupant = { kind: 'houseBot', level: 'club' };
const FIRST_DAY = Date.parse('2025-01-25T23:50:00Z');
const DAY_MS = 86_400_000;

const RULES = [
  { players: 4 },
  { players: 2 },
  { players: 3, preset: 'preisgaigel' },
  { players: 4, preset: 'wikipedia' },
  { players: 6, preset: 'wirtshaus' },
  { players: 2, doubleUnder30: true, autoAus: true },
  { players: 4, doubleUnder30: true, meldDiss: true },
] as const;

/** These fields are enough to know for whom the match counts. */
export interface MixedMatch {
  isPrivate: boolean;
  playerIds: string[];
}

/**
 * Creates the commits of one match of seeded random play. By its number it is private, among bots, aborted, or
 * has a stand-in or a player who leaves. The last two of the players are programs.
 */
export function mixedTable(number: number, playerIds: string[], hands: number, startsAt?: number) {
  let draws = 0;
  const hash = () => createHash('sha256').update(`${number} ${draws++}`).digest();
  const draw = (below: number) => hash().readUInt32BE() % below;

  const id = `mixed-${number}`;
  const visibility = number % 5 === 1 ? 'private' : 'public';
  const settings = unlessRefused(resolveSettings({ rules: RULES[number % RULES.length], visibility }));
  const { players } = settings.rules.options;
  const programs = playerIds.slice(-2);
  const waiting = number % 6 === 2 ? [...programs] : [...playerIds];
  const occupants = Array.from({ length: players }, (): Occupant => {
    const [playerId] = waiting.length > 0 && draw(6) > 0 ? waiting.splice(draw(waiting.length), 1) : [];
    return playerId ? { kind: 'player', playerId, isBot: programs.includes(playerId) } : HOUSE_BOT;
  });
  const hasPlayerAt = (seat: number) => occupants[seat]!.kind === 'player';
  const leftSeat = number % 9 === 4 && hasPlayerAt(0) ? 0 : null;

  const bestFirst = lotsOf(id, sideCount(players));

  const commits: Commit<TableEvent>[] = [];
  let now = startsAt ?? FIRST_DAY + draw(45) * DAY_MS;
  function commit(...events: TableEvent[]) {
    const version = commits.length + 1;
    now += draw(300) === 0 ? 900_000 : draw(20_000);
    commits.push({
      format: 1,
      stream: tableStream(id),
      version,
      commitId: `${id}-${version}`,
      parentCommitId: commits.at(-1)?.commitId ?? null,
      commandId: `command-${version}`,
      at: new Date(now).toISOString(),
      ...(version === 1 && { readOffset: 0 }),
      ...(events.at(-1)!.type === 'TableClosed' && { closes: true }),
      events,
    });
  }

  function chooseMove(hand: Hand) {
    const legal = occupants.flatMap((_, seat) => legalMoves(hand, seat).map((move) => ({ seat, move })));
    const isClose = hand.sides.some(({ points }) => points > 95);
    const callsNow = draw(isClose ? 5 : 80) === 0;
    const choices = [
      legal.filter(({ move }) => ['meld', 'meldDiss', 'rob', 'claim', 'aufSiebener'].includes(move.verb)),
      legal.filter(({ move }) => callsNow && ['aus', 'challenge'].includes(move.verb)),
      legal.filter(({ move }) => 'card' in move),
    ].find(({ length }) => length > 0)!;
    return choices[draw(choices.length)]!;
  }

  function playHand(handNumber: number) {
    const handId = `${id}-hand-${handNumber}`;
    const seed = hash().toString('hex');
    const salts = occupants.map(() => null);
    const proof = { commitment: commitmentOf(seed), seed, salts, cut: 7, cutBy: 'player' as const };
    const lots = lotsOf(seed, sideCount(players));
    const dealt = dealHand({
      ...settings.rules,
      dealer: handNumber % players,
      knock: false,
      deck: deckOf(proof),
      lots,
    });
    const absent = draw(5 * players);
    let events: TableEvent[] = [{ type: 'DeckCut', handId, handNumber, seat: 0, cut: 7 }, ...dealt.events];
    while (!dealt.hand.result) {
      // Several moves share a commit, which keeps the log short.
      if (draw(6) === 0) commit(...events.splice(0));
      const { seat, move } = chooseMove(dealt.hand);
      const made: HandEvent[] = [];
      stepHand(dealt.hand, seat, actionOf(move), made);
      const [first, ...rest] = made as [HandEvent];
      events = [
        ...events,
        seat === absent && hasPlayerAt(seat) ? { ...first, standIn: true } : first,
        ...rest,
      ];
    }
    const scores = bestFirst.map((_, side) => handNumber * (bestFirst.length - bestFirst.indexOf(side)));
    const standing = { scores, pool: null };
    commit(...events, { type: 'HandScored', handId, handNumber, standing, proof });
  }

  const created = { hostId: null, settings, nameRef: null, inviteCode: id, rematchOfId: null };
  commit(
    { type: 'TableCreated', ...created, reservations: occupants.map(() => null) },
    ...occupants.map((occupant, seat) => ({ type: 'SeatTaken' as const, seat, occupant })),
    { type: 'MatchStarted', matchId: `${id}-match`, occupants, dealer: 1 },
  );
  for (let handNumber = 1; handNumber <= hands; handNumber++) {
    if (leftSeat !== null && handNumber === hands) {
      commit(
        { type: 'SeatVacated', seat: leftSeat, cause: 'left' },
        { type: 'SeatTaken', seat: leftSeat, occupant: HOUSE_BOT },
      );
    }
    playHand(handNumber);
  }
  const ranking = number % 4 === 3 ? [] : bestFirst;
  commit(
    { type: 'MatchEnded', outcome: ranking.length > 0 ? 'decided' : 'aborted', ranking },
    { type: 'TableClosed', cause: 'host' },
  );

  const match: MixedMatch = {
    isPrivate: visibility === 'private',
    playerIds: occupants.flatMap((occupant) => (occupant.kind === 'player' ? occupant.playerId : [])),
  };
  return { commits, match };
}
