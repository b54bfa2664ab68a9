import { askBot, BOT_LEVELS, type BotAnswer } from '@gaigel/bots';
import { Scene, START, typesOf } from '../../../../test/support/table/scene';
import { botRequest } from '../bot-request';

describe('the clock', () => {
  const timed = () => Scene.dealt({ rules: { players: 2 }, clockSeconds: 30 });

  it('runs for the awaited seat, afresh for each turn', () => {
    const scene = timed();
    expect(scene.view(null)).toMatchObject({ awaitedSeat: 0, deadline: new Date(START + 30_000) });
    scene.now += 10_000;
    scene.step();
    expect(scene.view(null)).toMatchObject({ awaitedSeat: 1, deadline: new Date(START + 40_000) });
  });

  describe('waits while people read', () => {
    const secondsLeft = (scene: Scene) => (scene.table.clock!.deadline - scene.now) / 1000;
    const handEnded = (scene: Scene) => scene.playUntil(({ hand }) => hand?.state.result);

    it("a hand's result, for the cutter and for forehand", () => {
      const scene = handEnded(timed());
      expect(secondsLeft(scene)).toBe(40);
      scene.now += 4000;
      scene.step();
      expect([scene.table.phase, secondsLeft(scene)]).toEqual(['playing', 36]);
      scene.now += 7000;
      scene.step();
      expect(secondsLeft(scene)).toBe(30);
    });

    it.each(['umschlagen', 'highestCard'] as const)('the cards of %s', (seating) => {
      expect(secondsLeft(Scene.started({ seating, clockSeconds: 30 }))).toBe(40);
    });

    it('a trick, also after a quick lead to the next', () => {
      const scene = timed();
      scene.playUntil(() => scene.ofType('TrickTaken').length === 1);
      scene.now += 500;
      scene.playUntil(() => scene.ofType('CardPlayed').length === 3);
      expect(secondsLeft(scene)).toBe(31.5);
    });

    it('but not for a bot account', () => {
      const scene = new Scene({ rules: { players: 2 }, clockSeconds: 30 }, 0, { account: { isBot: true } });
      scene.join('p1');
      scene.must('p0', { type: 'start' });
      expect(secondsLeft(handEnded(scene))).toBe(30);
    });
  });

  it('has a stand-in move at the deadline, and marks the move alone', () => {
    const scene = timed();
    const events = scene.wait();
    expect(scene.now).toBe(START + 30_000);
    expect(events.map(({ type, standIn }) => [type, standIn])).toEqual([
      ['StandInTookOver', undefined],
      ['CardPlayed', true],
      ['ClockStarted', undefined],
    ]);
  });

  it('lets the stand-in go on at the pace of a bot, until the player is back', () => {
    const scene = timed();
    scene.wait();
    while (scene.view(null).awaitedSeat !== 0) scene.step();
    expect(scene.action.dueAt - scene.now).toBeLessThanOrEqual(3000);
    scene.now += 2000;
    expect(typesOf(scene.try('p0', { type: 'takeSeatBack' }))).toEqual(['SeatTakenBack', 'ClockStarted']);
    expect(scene.action.dueAt - scene.now).toBe(30_000);
  });

  it('gives the seat back with any move', () => {
    const scene = timed();
    scene.wait();
    while (scene.view(null).awaitedSeat !== 0) scene.step();
    const card = scene.view('p0').hand!.legalMoves.find((move) => 'card' in move)!;
    expect(scene.move(0, card).slice(0, 2)).toEqual([
      { type: 'SeatTakenBack', seat: 0 },
      expect.not.objectContaining({ standIn: true }),
    ]);
  });

  it('starts afresh after an outage, however long', () => {
    const scene = timed();
    scene.now = scene.timers.caughtUpSince = START + 86_400_000;
    expect(scene.wait()).toEqual([
      { type: 'ClockStarted', seat: 0, deadline: new Date(scene.now + 30_000).toISOString() },
    ]);
  });

  it('deals no further hand while every player is away', () => {
    const scene = timed();
    while (!scene.table.closed) scene.wait();
    expect(scene.ofType('HandEnded')).toHaveLength(1);
    expect(scene.events.at(-1)).toEqual({ type: 'TableClosed', cause: 'expired' });
  });
});

it('deals no hand when the last player present runs out of time as cutter', () => {
  const scene = Scene.started({ rules: { players: 2 }, clockSeconds: 30 }, { bots: [1] });
  expect(typesOf(scene.wait())).toEqual(['StandInTookOver']);
  expect(typesOf(scene.try('p0', { type: 'cut', cut: 5 })).slice(0, 2)).toEqual(['SeatTakenBack', 'DeckCut']);
});

describe('house bots', () => {
  it('pause after a card, and longer after a trick', () => {
    const scene = Scene.dealt({}, { bots: [1, 2, 3] });
    const pauses = new Map<string, Set<number>>();
    while (scene.ofType('HandEnded').length < 3) {
      const [before, last] = [scene.now, scene.events.findLast(({ type }) => type !== 'SignalSent')!.type];
      scene.step();
      if (scene.now > before) pauses.set(last, (pauses.get(last) ?? new Set()).add(scene.now - before));
    }
    expect(pauses.get('CardPlayed')).toEqual(new Set([1000]));
    expect(pauses.get('CardsDrawn')).toEqual(new Set([3000]));
  });

  it('signal at once, to their partners, and go on no later for it', () => {
    const scene = Scene.started({ noticeChance: 0 }, { bots: [1, 2, 3] }).playUntil(
      ({ phase }) => phase === 'ended',
    );
    const steps = scene.steps.flatMap((step, index) =>
      step.events[0]!.type === 'SignalSent' ? [{ ...step, before: scene.steps[index - 1]! }] : [],
    );
    expect(steps.length).toBeGreaterThan(10);
    for (const { at, before } of steps) expect(at).toBe(before.at);
    for (const { seat, seenBy } of scene.ofType('SignalSent')) expect(seenBy).toEqual([(seat + 2) % 4]);
  });

  it('send no signal at a table without, nor as a stand-in', () => {
    const silent = Scene.dealt({ winken: false }, { bots: [1, 2, 3] });
    expect(silent.playUntil(({ phase }) => phase !== 'playing').ofType('SignalSent')).toEqual([]);
    const deserted = Scene.dealt({ clockSeconds: 30 });
    while (deserted.table.phase === 'playing') deserted.wait();
    expect([deserted.ofType('SignalSent'), deserted.faults, silent.faults]).toEqual([[], 0, 0]);
  });

  it('are told of the signals that their seat saw, and of no others', () => {
    const scene = Scene.dealt({ noticeChance: 0 }, { bots: [1, 2, 3] });
    const signal = { kind: 'lead', suit: 'H' } as const;
    scene.must('p0', { type: 'signal', signal });
    const heard = (seat: number) => botRequest(scene.table, seat).view.memory!.slice(1);
    expect([1, 2, 3].map(heard)).toEqual([[], [{ type: 'SignalSent', seat: 0, signal }], []]);
  });

  it.each(BOT_LEVELS)('play a hand at the level %s', (level) => {
    const scene = new Scene();
    for (const seat of [1, 2, 3]) scene.must('p0', { type: 'seatBot', seat, level });
    scene.must('p0', { type: 'start' });
    const asked = new Set<string>();
    scene.timers.bot.ask = (request) => {
      asked.add(request.level);
      return askBot({ ...request, playouts: 20 });
    };
    scene.playUntil(({ hand }) => hand?.state.result);
    expect([[...asked], scene.faults]).toEqual([level === 'expert' ? ['club', level] : [level], 0]);
  });

  it("play the card that an expert's search found, and without a legal one a club player's", () => {
    const scene = new Scene({ rules: { players: 2 } });
    scene.must('p0', { type: 'seatBot', seat: 1, level: 'expert' });
    scene.must('p0', { type: 'start' });
    const { search, perform } = scene.playUntil(() => scene.action.search).action;
    const played = (found: BotAnswer | null) => perform(scene.context, found)[0];

    const cards = search!.view.legalMoves.filter((move) => 'card' in move);
    expect(cards.length).toBeGreaterThan(1);
    for (const move of cards) expect(played({ move })).toMatchObject({ seat: 1, card: move.card });
    expect(played(null)).toEqual(played(askBot({ ...search!, level: 'club' })));
    expect(scene.faults).toBe(0);
    expect(played({ move: { verb: 'challenge', side: 9 } })).toEqual(played(null));
    expect(scene.faults).toBe(1);
  });

  it('do not wait where no person sits', () => {
    const scene = Scene.dealt({}, { bots: [1, 2, 3] });
    scene.table = {
      ...scene.table,
      seats: scene.table.seats.with(0, { kind: 'player', playerId: 'p0', isBot: true }),
    };
    const before = scene.now;
    scene.playUntil(({ phase }) => phase === 'ended');
    expect(scene.now).toBe(before);
    expect(scene.faults).toBe(0);
  });

  it.each<[string, () => BotAnswer | null]>([
    ['throws', () => JSON.parse('{')],
    ['picks an illegal move', () => ({ move: { verb: 'challenge', side: 9 } })],
    ['signals without end', () => ({ signal: { kind: 'lead', suit: 'H' } })],
    ['passes on its turn', () => null],
  ])('play on when their bot %s', (_, ask) => {
    const scene = Scene.dealt({}, { bots: [1, 2, 3] });
    scene.timers.bot.ask = ask;
    scene.playUntil(({ phase }) => phase !== 'playing');
    expect(scene.ofType('HandEnded')).toHaveLength(1);
    expect(scene.faults).toBeGreaterThan(0);
  });
});

it('does not let a signal put off the expiry, where an opponent could see it', () => {
  const scene = Scene.dealt();
  const { dueAt } = scene.action;
  scene.now += 60_000;
  scene.must('p0', { type: 'signal', signal: { kind: 'lead', suit: 'H' } });
  expect(scene.action.dueAt).toBe(dueAt);
});
