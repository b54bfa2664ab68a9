import type { FollowedTable, TableUpdate } from '@gaigel/client';
import { jest } from '@jest/globals';
import { Stage } from './stage';

const CLOCK_SECONDS = 30;
const FINISHED_HAND = { id: 'first', result: { ranking: [0, 1] }, points: [101, 40], tricks: [7, 3] };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Seat 0 watches the result of a hand. The awaited seat's clock starts after the reading time. */
function viewWith(awaitedSeat: number, readingMs: number, serverNow = Date.now()) {
  const deadline = new Date(serverNow + readingMs + CLOCK_SECONDS * 1000).toISOString();
  return { mySeat: 0, awaitedSeat, deadline, hand: FINISHED_HAND, settings: { clockSeconds: CLOCK_SECONDS } };
}

function stageAt(view: object) {
  let listener: (update: TableUpdate) => void;
  const table = { view, verdicts: [], onUpdate: (given: typeof listener) => (listener = given) };
  const stage = new Stage(table as unknown as FollowedTable);
  const update = (next: object, events: object[] = []) =>
    listener({ view: next, events, verdicts: [] } as unknown as TableUpdate);
  return { stage, update };
}

it("shows a hand's result for the reading time, and not once the player's clock runs", () => {
  const { stage } = stageAt(viewWith(0, 10_000));
  jest.advanceTimersByTime(9000);
  expect(stage.value).toMatchObject({ ending: { handId: 'first' }, isClockRunning: false });
  jest.advanceTimersByTime(1000);
  expect(stage.value).toMatchObject({ ending: null, isClockRunning: true });
});

it('shows no sheet to a player who arrives while their clock runs', () => {
  const { stage } = stageAt(viewWith(0, -5000));
  stage.showSeatDraw({ cards: [], order: [0, 1] });
  expect(stage.value).toMatchObject({ ending: null, umschlagen: null });
});

it("leaves the result while another's clock runs, and takes it away when the turn comes round", () => {
  const { stage, update } = stageAt(viewWith(1, 0));
  jest.advanceTimersByTime(20_000);
  expect(stage.value.ending).not.toBeNull();
  update(viewWith(0, 0));
  expect(stage.value.ending).toBeNull();
});

it("goes by the server's time on a device whose own is a minute behind", () => {
  const serverNow = Date.now() + 60_000;
  const { stage, update } = stageAt(viewWith(1, 0, serverNow));
  update(viewWith(0, 4000, serverNow), [
    { __typename: 'ClockStarted', at: new Date(serverNow).toISOString() },
  ]);
  jest.advanceTimersByTime(3000);
  expect(stage.value.ending).not.toBeNull();
  jest.advanceTimersByTime(1000);
  expect(stage.value.ending).toBeNull();
});

it('leaves the result at a table without a clock', () => {
  const { stage } = stageAt({ ...viewWith(0, 0), deadline: null, settings: { clockSeconds: null } });
  jest.advanceTimersByTime(60_000);
  expect(stage.value.ending).not.toBeNull();
});
