import { createHash } from 'node:crypto';
import type { Commit } from '@gaigel/event-log';
import { commitmentOf, deckOf, lotsOf } from '@gaigel/fair-deal';
import type { TimedEvent } from '@gaigel/read-models';
import {
  type Card,
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  type HandEnded,
  type HandEvent,
  legalMoves,
  type Move,
  resolveRules,
  sideCount,
} from '@gaigel/rules';
import { type Occupant, type TableEvent, type TableSettings, tableStream } from '@gaigel/table';
import { COMMIT_FORMAT } from '@gaigel/upcasters';

export const HOUSE_BOT: Occupant = { kind: 'houseBot', level: 'club' };

const sha256 = (text: string) => createHash('sha256').update(text).digest();

/** This is what happened in a hand, noted as it was played. */
export interface PlayedHand {
  id: string;
  playerIds: (string | null)[];
  trumps: string;
  /** These moves leave out those that a stand-in or a replacement made. */
  ownMoves: { seat: number; move: Move }[];
  events: TimedEvent[];
  end: HandEnded;
}

/** This class writes the commits of a table with seeded random play. Null in `playerIds` is a house bot. */
export class ScriptedTable {
  readonly commits: Commit<TableEvent>[] = [];
  readonly hands: PlayedHand[] = [];
  readonly matchId: string;
  private readonly settings: TableSettings;
  private running?: Omit<PlayedHand, 'end'> & { state: Hand };
  private draws = 0;
  private now: number;

  constructor(
    readonly id: string,
    private readonly playerIds: (string | null)[],
    { visibility = 'public', preset = 'standard', startsAt = '2025-03-01T19:00:00Z', tickMs = 1000 } = {},
    private readonly tick = () => new Date((this.now += tickMs)).toISOString(),
  ) {
    const rules = resolveRules({ preset, players: playerIds.length });
    if (!rules.ok) throw new Error(rules.message);
    this.now = Date.parse(startsAt);
    this.matchId = `${id}-match`;
    this.settings = {
      rules,
      visibility,
      format: { kind: 'hands', hands: 200 },
      rated: false,
      knocking: true,
    } as unknown as TableSettings;
    const occupants = playerIds.map((playerId): Occupant =>
      playerId === null ? HOUSE_BOT : { kind: 'player', playerId, isBot: false },
    );
    this.commit({ type: 'TableCreated', settings: this.settings } as TableEvent);
    this.commit(...occupants.map((occupant, seat) => ({ type: 'SeatTaken' as const, seat, occupant })));
    this.commit({ type: 'MatchStarted', matchId: this.matchId, occupants, dealer: 0 });
  }

  seedOf(handNumber: number): string {
    return sha256(`${this.id} seed ${handNumber}`).toString('hex');
  }

  commit(...events: TableEvent[]): this {
    const version = this.commits.length + 1;
    const at = this.tick();
    this.commits.push({
      format: 1,
      stream: tableStream(this.id),
      version,
      commitId: `${this.id}-${version}`,
      parentCommitId: this.commits.at(-1)?.commitId ?? null,
      commandId: `command-${version}`,
      at,
      ...(version === 1 && { readOffset: 0 }),
      ...(events.some(({ type }) => type === 'TableClosed') && { closes: true }),
      events,
    });
    return this;
  }

  /** Gives the commits the current format. Otherwise they have format 1, and so give the results of release 0.1.0. */
  inCurrentFormat(): this {
    for (const commit of this.commits) commit.format = COMMIT_FORMAT;
    return this;
  }

  play(hands: number): this {
    for (let count = 0; count < hands; count++) this.deal().finish();
    return this;
  }

  deal(deck?: Card[]): this {
    const handNumber = this.hands.length + 1;
    const seats = this.playerIds.length;
    const proof = this.proofOf(handNumber);
    const { hand, events } = dealHand({
      ...this.settings.rules,
      dealer: (handNumber - 1) % seats,
      knock: false,
      deck: deck ?? deckOf(proof),
      lots: lotsOf(proof.seed, sideCount(seats)),
    });
    const id = `${this.id}-hand-${handNumber}`;
    const trumps = events.find((event) => event.type === 'CardsDealt')!.trumpCard[0]!;
    this.running = { id, playerIds: [...this.playerIds], trumps, ownMoves: [], events: [], state: hand };
    const seed = this.seedOf(handNumber + 1);
    return this.record([{ type: 'DeckCut', handId: id, handNumber, seat: 0, cut: proof.cut }, ...events], {
      type: 'SeedCommitted',
      handNumber: handNumber + 1,
      seed,
      commitment: commitmentOf(seed),
    });
  }

  move({ standInAt = -1 } = {}): this {
    const running = this.running!;
    const { seat, move } = this.chooseMove(running.state);
    const decision = decideMove(running.state, seat, move);
    if (!decision.ok) throw new Error(decision.message);
    running.state = decision.events.reduce(evolveHand, running.state);
    const [first, ...rest] = decision.events as [HandEvent, ...HandEvent[]];
    if (seat === standInAt) return this.record([{ ...first, standIn: true }, ...rest]);
    if (this.playerIds[seat] !== null) running.ownMoves.push({ seat, move });
    return this.record(decision.events);
  }

  finish(options: { standInAt?: number } = {}): this {
    while (this.running) this.move(options);
    return this;
  }

  signal(seat: number): this {
    return this.record([
      { type: 'SignalSent', seat, signal: { kind: 'ace', suit: 'H' }, seenBy: [seat + 2] },
    ]);
  }

  leave(seat: number): this {
    this.playerIds[seat] = null;
    return this.commit(
      { type: 'SeatVacated', seat, cause: 'left' },
      { type: 'SeatTaken', seat, occupant: HOUSE_BOT },
    );
  }

  close(): this {
    return this.commit(
      { type: 'MatchEnded', outcome: 'aborted', ranking: [] },
      { type: 'TableClosed', cause: 'host' },
    );
  }

  private proofOf(handNumber: number) {
    const seed = this.seedOf(handNumber);
    const salts = this.playerIds.map(() => null);
    return { commitment: commitmentOf(seed), seed, salts, cut: 7, cutBy: 'player' as const };
  }

  /** Commits events that belong in the replay, and after them some that do not. */
  private record(replayed: TableEvent[], ...others: TableEvent[]): this {
    const { state, ...hand } = this.running!;
    const end = replayed.find((event) => event.type === 'HandEnded');
    if (end) {
      const handNumber = this.hands.push({ ...hand, end });
      const standing = { scores: end.points.map(() => handNumber), pool: null };
      others.unshift({
        type: 'HandScored',
        handId: hand.id,
        handNumber,
        standing,
        proof: this.proofOf(handNumber),
      });
      this.running = undefined;
    }
    const { at } = this.commit(...replayed, ...others).commits.at(-1)!;
    hand.events.push(...replayed.map((event) => ({ at, event })));
    return this;
  }

  /** Melds, robs and claims whenever it can, and calls Aus now and then, rightly or not. */
  private chooseMove(state: Hand): { seat: number; move: Move } {
    const legal = this.playerIds.flatMap((_, seat) =>
      legalMoves(state, seat).map((move) => ({ seat, move })),
    );
    const eager = legal.filter(({ move }) => ['meld', 'rob', 'claim'].includes(move.verb));
    const calls = this.draw(12) === 0 ? legal.filter(({ move }) => move.verb === 'aus') : [];
    const cards = legal.filter(({ move }) => 'card' in move);
    const choices = [eager, calls, cards].find(({ length }) => length > 0)!;
    return choices[this.draw(choices.length)]!;
  }

  private draw(below: number): number {
    return sha256(`${this.id} draw ${this.draws++}`).readUInt32BE() % below;
  }
}

export type CountedHand = Pick<PlayedHand, 'playerIds' | 'trumps' | 'ownMoves'> & {
  end: Pick<HandEnded, 'points' | 'result' | 'gigackel'>;
};

/** Returns a player's statistics by a plain count of moves, which shares no code with the projection. */
export function recount(playerId: string, hands: CountedHand[]) {
  const sum = {
    hands: 0,
    wins: 0,
    points: 0,
    melds: 0,
    twenties: 0,
    forties: 0,
    robs: 0,
    ausCalls: 0,
    falseAusCalls: 0,
    gigackelGiven: 0,
    gigackelTaken: 0,
  };
  for (const { playerIds, trumps, ownMoves, end } of hands) {
    const seat = playerIds.indexOf(playerId);
    if (seat < 0) continue;
    const side = playerIds.length > 3 ? seat % 2 : seat;
    const won = end.result.ranking[0] === side;
    sum.hands++;
    sum.points += end.points[side]!;
    if (won) sum.wins++;
    if (end.gigackel) sum[won ? 'gigackelGiven' : 'gigackelTaken']++;
    for (const { move } of ownMoves.filter((own) => own.seat === seat)) {
      if (move.verb === 'meld') sum[move.suit === trumps ? 'forties' : 'twenties']++;
      if (move.verb === 'meld') sum.melds++;
      if (move.verb === 'rob') sum.robs++;
      if (move.verb === 'aus') sum.ausCalls++;
      if (move.verb === 'aus' && end.result.reason === 'falseAus') sum.falseAusCalls++;
    }
  }
  return sum;
}
