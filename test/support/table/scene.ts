import { createHash } from 'node:crypto';
import { askBot, chooseMove } from '@gaigel/bots';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { type Move, viewHand } from '@gaigel/rules';
import {
  type Actor,
  applyOrder,
  createTable,
  decideTable,
  eventsAfter,
  evolveTable,
  nextAction,
  planRematch,
  playerIdOf,
  positionOf,
  resolveSettings,
  type SettingsRequest,
  type Table,
  type TableCommand,
  type TableEvent,
  tableFrom,
  type TableOrder,
  type TablePlan,
  type TableTimerContext,
  viewTable,
} from '@gaigel/table';

export const START = Date.parse('2030-01-01T00:00:00Z');

/** A scene is a pure table with a clock and chance of its own. The players are p0, p1, …, and p0 is host. */
export class Scene {
  table!: Table;
  now = START;
  faults = 0;
  readonly events: TableEvent[] = [];
  /** The steps hold the same events, grouped as they would be committed. */
  readonly steps: { at: number; events: TableEvent[] }[] = [];
  readonly timers: TableTimerContext = {
    bot: { ask: askBot, onFault: () => void this.faults++ },
    botPauseMs: 1000,
    idleMs: 3_600_000,
    caughtUpSince: START,
  };
  /** Every player has this kind of account. */
  private readonly account: Omit<Actor, 'playerId'>;
  private draws = 0;

  constructor(
    request: SettingsRequest = {},
    private readonly seed = 0,
    {
      hostId = 'p0',
      startsAt = START,
      account = { isBot: false } as Omit<Actor, 'playerId'>,
      planned = {} as Partial<TablePlan>,
    } = {},
  ) {
    this.now = this.timers.caughtUpSince = startsAt;
    this.account = account;
    const plan = {
      hostId,
      settings: unlessRefused(resolveSettings(request)),
      occupants: [{ kind: 'player' as const, playerId: hostId, isBot: account.isBot }],
      ...planned,
    };
    this.apply(unlessRefused(createTable('table', plan, this.context)));
  }

  /** Creates a started table, with house bots at the given seats. */
  static started(request: SettingsRequest = {}, { seed = 0, bots = [] as number[] } = {}) {
    const scene = new Scene(request, seed);
    for (let seat = 1; seat < scene.table.seats.length; seat++) {
      if (bots.includes(seat)) scene.must('p0', { type: 'seatBot', seat, level: 'club' });
      else scene.join(`p${seat}`, seat);
    }
    scene.must('p0', { type: 'start' });
    return scene;
  }

  static planned(planned: TablePlan) {
    return new Scene({}, 0, { planned });
  }

  static dealt(...args: Parameters<typeof Scene.started>) {
    const scene = Scene.started(...args);
    scene.step();
    return scene;
  }

  /** Creates a table whose match of one hand has ended. */
  static ended(request: SettingsRequest = {}) {
    return Scene.started({ format: { kind: 'hands', hands: 1 }, ...request }).playUntil(
      ({ phase }) => phase === 'ended',
    );
  }

  rematch(playerId: string) {
    return Scene.planned(unlessRefused(planRematch(this.table, playerId)));
  }

  get context() {
    const bytes = () => createHash('sha256').update(`${this.seed}:${this.draws++}`).digest();
    return {
      now: this.now,
      randomHex: (length: number) => bytes().subarray(0, length).toString('hex'),
      randomFraction: () => bytes().readUInt32BE() / 2 ** 32,
    };
  }

  get action() {
    return nextAction(this.table, this.timers)!;
  }

  /** Gives the events, or the code of the refusal. */
  try(playerId: string, command: TableCommand) {
    const outcome = decideTable(this.table, { playerId, ...this.account }, command, this.context);
    return outcome instanceof Refusal ? outcome.code : this.apply(outcome);
  }

  /** Gives the events, or the reason of the refusal, or without one its code. */
  reason(playerId: string, command: TableCommand) {
    const outcome = decideTable(this.table, { playerId, ...this.account }, command, this.context);
    return outcome instanceof Refusal ? (outcome.details.reason ?? outcome.code) : this.apply(outcome);
  }

  must(playerId: string, command: TableCommand) {
    return this.apply(
      unlessRefused(decideTable(this.table, { playerId, ...this.account }, command, this.context)),
    );
  }

  applyOrder(order: TableOrder) {
    return this.apply(applyOrder(this.table, order, this.context));
  }

  join(playerId: string, seat: number | null = null) {
    return this.try(playerId, { type: 'join', seat, inviteCode: this.table.inviteCode });
  }

  playerAt(seat: number) {
    return playerIdOf(this.table.seats[seat])!;
  }

  position(playerId: string | null = null) {
    return positionOf(this.table.journal, playerId);
  }

  move(seat: number, move: Move, seen = this.position()) {
    return this.try(this.playerAt(seat), { type: 'move', move, seen });
  }

  view(playerId: string | null) {
    return viewTable(this.table, playerId);
  }

  history(playerId: string | null, after = { publicCount: 0, privateCount: 0 }) {
    return unlessRefused(eventsAfter(this.table, playerId, after));
  }

  /** Lets time pass until the server does something. */
  wait() {
    const { action } = this;
    this.now = Math.max(this.now, action.dueAt);
    return this.apply(action.perform(this.context, action.search && this.timers.bot.ask(action.search)));
  }

  /** Returns what the club bot would do at each player's seat. */
  botMoves() {
    return [...this.table.seats.keys()].flatMap((seat) => {
      const move = this.playerAt(seat) && chooseMove(viewHand(this.table.hand!.state, seat));
      return move ? [{ seat, move }] : [];
    });
  }

  /** Calls and melds come before the next card. */
  nextBotMove() {
    const moves = this.botMoves();
    return moves.find(({ move }) => !('card' in move)) ?? moves[0];
  }

  /** A player cuts or moves, if one has anything to do; or else the server does. */
  step() {
    if (this.table.phase === 'cutting') {
      const cutter = this.playerAt(this.view(null).awaitedSeat!);
      return cutter ? this.must(cutter, { type: 'cut', cut: 20 }) : this.wait();
    }
    const next = this.nextBotMove();
    return next
      ? this.must(this.playerAt(next.seat), { type: 'move', move: next.move, seen: this.position() })
      : this.wait();
  }

  playUntil(isDone: (table: Table) => unknown) {
    while (!isDone(this.table)) this.step();
    return this;
  }

  ofType<Type extends TableEvent['type']>(type: Type) {
    return this.events.filter((event) => event.type === type) as Extract<TableEvent, { type: Type }>[];
  }

  apply(events: TableEvent[]) {
    if (events.length > 0) this.steps.push({ at: this.now, events });
    // The events pass through JSON, as they would in the log.
    for (const event of JSON.parse(JSON.stringify(events)) as TableEvent[]) {
      this.table =
        event.type === 'TableCreated'
          ? tableFrom('table', event, this.now)
          : evolveTable(this.table, event, this.now);
      this.events.push(event);
    }
    return events;
  }
}

export function typesOf(events: { type: string }[] | string) {
  return typeof events === 'string' ? events : events.map(({ type }) => type);
}
