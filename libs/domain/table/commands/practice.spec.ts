import { expertHint } from '@gaigel/bots';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { evolveHand, type Hand, isHandEvent, moveBehind, turnOf, viewHand } from '@gaigel/rules';
import { Scene } from '../../../../test/support/table/scene';
import { botRequest } from '../bot-request';
import type { TableEvent } from '../events';
import { planPractice, type PracticeRequest, viewForHint } from './practice';
import { planRematch } from './rematch';

const me = { playerId: 'me', isBot: false };

function replayOf(players: number, preset = 'standard', seed = 0) {
  const bots = [1, 2, 3, 4, 5];
  const { events } = Scene.started({ rules: { players, preset } }, { seed, bots }).playUntil(
    ({ hand }) => hand?.state.result,
  );
  return events.filter((event) => isHandEvent(event) || ['DeckCut', 'SignalSent'].includes(event.type));
}

function plan(replay: TableEvent[], request: Partial<PracticeRequest>) {
  return planPractice(me, { handId: 'hand', step: 1, seat: 0, level: 'club', ...request }, replay);
}

const practise = (...args: Parameters<typeof plan>) => Scene.planned(unlessRefused(plan(...args)));

it.each([
  [2, 'wirtshaus'],
  [3, 'preisgaigel'],
  [4, 'standard'],
  [6, 'wikipedia'],
])('plays on from every step of a hand of %d under %s', (players, preset) => {
  const replay = replayOf(players, preset);
  const isMove = (event: TableEvent) => isHandEvent(event) && moveBehind(event) !== null;
  const lastMove = replay.findLastIndex(isMove);
  expect(lastMove).toBeGreaterThan(10);

  for (let step = 1; step <= lastMove; step++) {
    const seat = step % players;
    const scene = practise(replay, { step, seat });
    const next = replay.findIndex((event, index) => index >= step && isMove(event));
    const then = replay.slice(0, next).filter(isHandEvent).reduce<Hand | null>(evolveHand, null)!;
    expect(scene.table.hand!.state).toEqual(then);
    expect(scene.view('me')).toMatchObject({ mySeat: seat, hand: { cards: viewHand(then, seat).cards } });

    scene.playUntil(({ phase }) => phase === 'ended');
    expect(scene.table.outcome!.ranking).toEqual(scene.table.hand!.state.result!.ranking);
    expect(scene.faults).toBe(0);
  }
  for (const step of [0, lastMove + 1, replay.length, replay.length + 1])
    expect(plan(replay, { step })).toMatchObject({ code: 'INVALID_INPUT', details: { field: 'step' } });
  for (const seat of [-1, players])
    expect(plan(replay, { seat })).toMatchObject({ code: 'INVALID_INPUT', details: { field: 'seat' } });
});

it("promises no fair deal, offers no rematch, and keeps the bots' seed to itself", () => {
  const scene = practise(replayOf(4), { step: 5 });
  const seeds = [scene.table.practice!.botSeed, String(botRequest(scene.table, 1).seed)];
  scene.playUntil(({ phase }) => phase === 'ended');
  expect(scene.view('me')).toMatchObject({
    practice: { handId: 'hand', step: 5 },
    settings: { visibility: 'private', onlookers: false, rated: false },
    nextDeal: null,
    hand: { commitment: null, proof: null },
  });
  for (const type of ['SeedCommitted', 'DeckCut', 'HandScored'] as const)
    expect(scene.ofType(type)).toEqual([]);
  for (const seed of seeds)
    expect(JSON.stringify([scene.view('me'), scene.history('me')])).not.toContain(seed);
  expect(planRematch(scene.table, 'me')).toMatchObject({ code: 'FORBIDDEN' });
});

describe('a hint', () => {
  const hintAt = (scene: Scene) =>
    expertHint({ view: unlessRefused(viewForHint(scene.table, 'me')), playouts: 200 });

  it('names each legal move once, and is the same whatever the others hold', () => {
    const [cut, dealt] = replayOf(4) as [TableEvent, Extract<TableEvent, { type: 'CardsDealt' }>];
    const [own, ...others] = dealt.hands;
    const swapped = { ...dealt, hands: [own!, ...others.toReversed()], talon: dealt.talon.toReversed() };
    const [one, other] = [dealt, swapped].map((deal) =>
      practise([cut, deal, { type: 'AusCalled', seat: 0, upheld: false }], {}),
    );
    expect(one!.table.hand!.state).not.toEqual(other!.table.hand!.state);

    const { choice, alternatives } = hintAt(one!);
    expect(hintAt(other!)).toEqual({ choice, alternatives });
    const { legalMoves } = one!.view('me').hand!;
    expect([choice, ...alternatives].map(({ move }) => move)).toEqual(expect.arrayContaining(legalMoves));
    expect(alternatives).toHaveLength(legalMoves.length - 1);
    expect(choice.chance).toBeGreaterThan(0);
  });

  it('is to call Aus with 101, and gives a false Aus no chance', () => {
    const replay = replayOf(2);
    const called = replay.findIndex(({ type }) => type === 'AusCalled');
    const { seat } = replay[called] as { seat: number };
    expect(hintAt(practise(replay, { step: called, seat })).choice).toMatchObject({
      move: { verb: 'aus' },
      chance: 1,
    });

    const firstTrick = replay.findIndex(({ type }) => type === 'TrickTaken');
    const { seat: winner } = replay[firstTrick] as { seat: number };
    const { alternatives } = hintAt(practise(replay, { step: firstTrick, seat: winner }));
    expect(alternatives).toContainEqual(expect.objectContaining({ move: { verb: 'aus' }, chance: 0 }));
  });

  it('is refused out of turn, after the hand, and at any other table', () => {
    const scene = practise(replayOf(2), { seat: 1 });
    expect(turnOf(scene.table.hand!.state)).toBe(0);
    expect(viewForHint(scene.table, 'me')).toMatchObject({ code: 'WRONG_PHASE' });
    scene.wait();
    expect(viewForHint(scene.table, 'me')).not.toBeInstanceOf(Refusal);
    scene.playUntil(({ phase }) => phase === 'ended');
    expect(viewForHint(scene.table, 'me')).toMatchObject({ code: 'WRONG_PHASE' });
    expect(viewForHint(Scene.dealt().table, 'p0')).toMatchObject({ code: 'FORBIDDEN' });
  });
});
