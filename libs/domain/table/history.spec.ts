import { Refusal } from '@gaigel/refusal';
import { Scene } from '../../../test/support/table/scene';
import { parseCursor, type Position } from './cursor';
import { eventsAfter, isStranger } from './history';

const wink = { type: 'signal', signal: { kind: 'ace', suit: 'B' } } as const;
const tricksTaken = (scene: Scene) => scene.ofType('TrickTaken').length;

it('resumes from every cursor of every viewer with no gap and no repeat', () => {
  const scene = Scene.dealt({ noticeChance: 0.3 });
  for (let step = 0; scene.table.phase === 'playing'; step++) {
    scene.must(`p${step % 4}`, step % 3 === 0 ? { type: 'chat', textRef: 'ref' } : wink);
    scene.step();
  }
  for (const viewer of ['p0', 'p1', 'p2', 'p3', null]) {
    const history = scene.history(viewer);
    history.forEach(({ cursor }, index) => {
      expect(scene.history(viewer, parseCursor('table', cursor) as Position)).toEqual(
        history.slice(index + 1),
      );
    });
    expect(history.at(-1)!.cursor).toBe(scene.view(viewer).cursor);
  }
});

it("refuses another viewer's cursor, one from the future, and one from another table", () => {
  const scene = Scene.dealt({ noticeChance: 0 });
  scene.must('p0', wink);
  expect(eventsAfter(scene.table, 'p1', scene.position('p0'))).toBeInstanceOf(Refusal);
  expect(eventsAfter(scene.table, 'p1', { publicCount: 999, privateCount: 0 })).toBeInstanceOf(Refusal);
  expect(parseCursor('other', scene.view('p0').cursor)).toBeInstanceOf(Refusal);
});

it('takes for a stranger only somebody to whom nothing at the table is personal', () => {
  const scene = Scene.dealt();
  const dealt = scene.position(null);
  const strangers = (since: Position) =>
    ['p0', 'p1', 'visitor', null].filter((viewer) => isStranger(scene.table, viewer, since));
  expect(strangers(dealt)).toEqual(['visitor', null]);

  scene.must('p0', { type: 'chat', textRef: 'ref' });
  scene.must('p1', { type: 'leave' });
  expect(strangers(scene.position(null))).toEqual(['visitor', null]);
});

describe('a signal', () => {
  const allThatIsKnownTo = (scene: Scene, viewer: string | null) =>
    JSON.stringify([scene.view(viewer), scene.history(viewer)]);

  it('reaches the partners, and leaves no trace for whoever did not notice', () => {
    const scene = Scene.dealt({ rules: { players: 6 }, noticeChance: 0 });
    const outsiders = ['p1', 'p3', 'p5', null];
    const before = outsiders.map((viewer) => allThatIsKnownTo(scene, viewer));
    scene.now += 1000;
    scene.must('p0', wink);
    expect(outsiders.map((viewer) => allThatIsKnownTo(scene, viewer))).toEqual(before);
    for (const viewer of ['p0', 'p2', 'p4']) {
      expect(scene.history(viewer).at(-1)).toMatchObject({
        type: 'SignalSent',
        seat: 0,
        signal: wink.signal,
        seenBy: null,
      });
    }
  });

  it("is noticed at the table's chance, and more often as a seat signals on", () => {
    const noticed = [0, 0, 0];
    for (let seed = 0; seed < 500; seed++) {
      const scene = Scene.dealt({ noticeChance: 0.2 }, { seed });
      noticed.forEach(() => scene.must('p0', wink));
      scene.ofType('SignalSent').forEach(({ seenBy }, nth) => (noticed[nth]! += seenBy.length - 1));
    }
    expect(noticed.map((count) => count / 1000)).toEqual(
      [0.2, 0.36, 0.488].map((chance) => expect.closeTo(chance, 1)),
    );
  });

  it('needs partners, a table that allows it, and a running hand', () => {
    expect(Scene.dealt({ rules: { players: 3 } }).try('p0', wink)).toBe('FORBIDDEN');
    expect(Scene.dealt({ winken: false }).try('p0', wink)).toBe('FORBIDDEN');
    expect(Scene.started().try('p0', wink)).toBe('WRONG_PHASE');
  });

  it('is limited per seat and hand', () => {
    const scene = Scene.dealt();
    for (let count = 0; count < 20; count++) scene.must('p0', wink);
    expect(scene.try('p0', wink)).toBe('LIMIT_EXCEEDED');
  });
});

describe('with points hidden', () => {
  const scene = Scene.dealt({ rules: { players: 2 } });
  scene.playUntil(() => tricksTaken(scene) === 4);

  it('shows the last trick, but no total and no list of tricks', () => {
    const { plays, seat } = scene.ofType('TrickTaken').at(-1)!;
    expect(scene.view('p0').hand).toMatchObject({
      points: null,
      pastTricks: null,
      lastTrick: { winner: seat, plays },
    });
  });

  it('gives an old cursor the cards that were seen, but no points', () => {
    const tricks = scene.history('p0').filter((event) => event.type === 'TrickTaken');
    expect(tricks.map(({ plays, points }) => [plays, points])).toEqual(
      scene.ofType('TrickTaken').map(({ plays }) => [plays, null]),
    );
  });

  it('lists Aus as legal from the first trick on, so that it betrays no 101', () => {
    const winner = scene.ofType('TrickTaken')[0]!.seat;
    expect(scene.view(`p${winner}`).hand!.legalMoves).toContainEqual({ verb: 'aus' });
  });
});

describe('a stale move', () => {
  /** A table where the partner of the seat on turn is about to meld. */
  function beforePartnersMeld() {
    for (let seed = 0; ; seed++) {
      const scene = Scene.dealt({}, { seed });
      while (scene.table.phase === 'playing') {
        const turn = scene.view(null).awaitedSeat!;
        const meld = scene
          .botMoves()
          .find(({ seat, move }) => move.verb === 'meld' && seat === (turn + 2) % 4);
        if (meld && tricksTaken(scene) > 0) return { scene, turn, meld };
        scene.step();
      }
    }
  }
  const cardOf = (scene: Scene, seat: number) =>
    scene.view(`p${seat}`).hand!.legalMoves.find((move) => 'card' in move)!;

  it("is a card sent before a partner's meld was seen", () => {
    const { scene, turn, meld } = beforePartnersMeld();
    const seen = scene.position();
    scene.move(meld.seat, meld.move);
    expect(scene.move(turn, cardOf(scene, turn), seen)).toBe('STALE_MOVE');
    expect(scene.move(turn, cardOf(scene, turn))).toContainEqual(
      expect.objectContaining({ type: 'CardPlayed' }),
    );
  });

  it('is not a meld that a card overtook, but is the next card', () => {
    const { scene, turn, meld } = beforePartnersMeld();
    const seen = scene.position();
    scene.move(turn, cardOf(scene, turn));
    const next = scene.view(null).awaitedSeat!;
    expect(scene.move(next, cardOf(scene, next), seen)).toBe('STALE_MOVE');
    expect(scene.move(meld.seat, meld.move, seen)).toContainEqual(
      expect.objectContaining({ type: 'PairMelded' }),
    );
  });

  it('is any move that was meant for an earlier hand', () => {
    const scene = Scene.dealt();
    const seen = scene.position();
    scene.playUntil(({ hand }) => hand!.number === 2);
    expect(scene.move(0, { verb: 'aus' }, seen)).toBe('STALE_MOVE');
  });
});

it('keeps chat from onlookers and from those who muted the writer, who is not told', () => {
  const scene = Scene.started();
  const { cursor } = scene.view('p0');
  scene.must('p1', { type: 'mute', playerId: 'p0', muted: true });
  expect(scene.view('p0').cursor).toBe(cursor);
  scene.must('p0', { type: 'chat', textRef: 'first' });
  scene.must('p1', { type: 'mute', playerId: 'p0', muted: false });
  scene.must('p0', { type: 'chat', textRef: 'second' });
  const lines = ['p1', 'p2', null].map((viewer) =>
    scene
      .view(viewer)
      .chat({ count: 50 })
      .map(({ textRef }) => textRef),
  );
  expect(lines).toEqual([['second'], ['first', 'second'], []]);
  expect(scene.try('stranger', { type: 'chat', textRef: 'third' })).toBe('NOT_SEATED');
});

it('limits muting, which nobody else could see filling the table', () => {
  const scene = Scene.started();
  const toggle = (count: number) => scene.try('p1', { type: 'mute', playerId: 'p0', muted: count % 2 === 0 });
  for (let count = 0; count < 100; count++) expect(toggle(count)).toHaveLength(1);
  expect(toggle(100)).toBe('LIMIT_EXCEEDED');
});
