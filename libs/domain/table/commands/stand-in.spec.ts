import { Refusal } from '@gaigel/refusal';
import { Scene, typesOf } from '../../../../test/support/table/scene';
import { awaitedAbsentee, callStandIn } from './stand-in';

const FOR_TWO = { rules: { players: 2 } };
const presence = (disconnectedMs: number | null = Infinity) => ({
  standInAfterMs: 30_000,
  disconnectedForMs: () => disconnectedMs,
});

/** Gives the events, or why they were refused. */
function call(scene: Scene, playerId: string, seat: number, disconnectedMs?: number | null) {
  const outcome = callStandIn(scene.table, { playerId, seat }, presence(disconnectedMs), scene.context);
  return outcome instanceof Refusal ? (outcome.details.reason ?? outcome.code) : scene.apply(outcome);
}

function after(ms: number, scene: Scene) {
  scene.now += ms;
  return scene;
}

it.each([
  ['cuts', Scene.started, 'DeckCut'],
  ['plays', Scene.dealt, 'CardPlayed'],
])('%s for a player who is overdue, until they take the seat back', (_, begin, type) => {
  const scene = after(30_000, begin(FOR_TWO));
  expect(call(scene, 'p1', 0)).toEqual([{ type: 'StandInTookOver', seat: 0, calledBy: 1 }]);
  expect(call(scene, 'p1', 0)).toEqual([]);
  expect(scene.wait()[0]).toMatchObject({ type, seat: 0, standIn: true });
  expect(typesOf(scene.try('p0', { type: 'takeSeatBack' }))).toEqual(['SeatTakenBack']);
});

it('comes only once both the wait and the absence have lasted', () => {
  const scene = after(20_000, Scene.dealt(FOR_TWO));
  const dueIn = (disconnectedMs: number | null) =>
    awaitedAbsentee(scene.table, scene.now, presence(disconnectedMs))?.overdueInMs;
  expect([Infinity, 5000, null].map(dueIn)).toEqual([10_000, 25_000, undefined]);
  expect(call(scene, 'p1', 0)).toBe('NOT_OVERDUE');
  after(3_000_000, scene);
  expect([29_999, null].map((ms) => call(scene, 'p1', 0, ms))).toEqual(['NOT_OVERDUE', 'NOT_OVERDUE']);
});

it('cannot be called by stalling, nor at once again', () => {
  const scene = after(60_000, Scene.dealt(FOR_TWO));
  expect(call(scene, 'p0', 1)).toBe('NOT_OVERDUE');
  scene.step();
  expect(call(scene, 'p0', 1)).toBe('NOT_OVERDUE');
  call(after(30_000, scene), 'p0', 1);
  scene.must('p1', { type: 'takeSeatBack' });
  expect(call(scene, 'p0', 1)).toBe('NOT_OVERDUE');
});

it('is for another seated player to call, at a running table without a clock', () => {
  const scene = after(60_000, Scene.dealt(FOR_TWO));
  expect([call(scene, 'onlooker', 0), call(scene, 'p0', 0), call(scene, 'p1', 9)]).toEqual([
    'NOT_SEATED',
    'NOT_OVERDUE',
    'NOT_OVERDUE',
  ]);
  expect(call(after(60_000, Scene.dealt({ ...FOR_TWO, visibility: 'private' })), 'onlooker', 0)).toBe(
    'NOT_FOUND',
  );
  expect(call(after(60_000, Scene.dealt({ ...FOR_TWO, clockSeconds: 600 })), 'p1', 0)).toBe('NOT_OVERDUE');
  scene.must('p0', { type: 'close' });
  expect(call(after(60_000, scene), 'p1', 0)).toBe('NOT_OVERDUE');
});

it('gives a caller who had a stand-in their seat back, so that the table goes on', () => {
  const scene = after(30_000, Scene.dealt(FOR_TWO));
  call(scene, 'p1', 0);
  scene.wait();
  expect(typesOf(call(after(30_000, scene), 'p0', 1))).toEqual(['SeatTakenBack', 'StandInTookOver']);
});
