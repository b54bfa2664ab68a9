import type { Broadcast } from '@gaigel/event-log';
import { jest } from '@jest/globals';
import { Scene } from '../../../../test/support/table/scene';
import { Feed } from '../../../platform/streams/feed';
import type { TableDirectory } from '../tables/table-directory';
import { Presence, PRESENCE_LEASE_MS } from './presence';

const { table } = Scene.started({ rules: { players: 2 } });
const directory = {
  onChangeBesidesPlay: () => () => undefined,
  getIfReadable: () => table,
} as unknown as TableDirectory;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

it('counts an absence from the end of the last subscription, and afresh after each return', () => {
  const presence = new Presence(directory, null);
  const follow = () =>
    presence.attend(table.id, 'p0', new Feed({ listen: () => () => undefined, take: () => 'nothing' }));
  const absence = (ms: number) => (jest.advanceTimersByTime(ms), presence.disconnectedForMs(table.id, 'p0'));
  expect(absence(0)).toBe(Infinity);

  const [phone, tablet] = [follow(), follow()];
  phone.end();
  expect(absence(60_000)).toBeNull();
  tablet.end();
  expect(absence(5000)).toBe(5000);
  follow().end();
  expect(absence(2000)).toBe(2000);
});

it('counts a player at a node that has fallen silent as absent from the end of its lease', () => {
  let listener!: Parameters<Broadcast['listen']>[0];
  const broadcast = {
    listen: (given: typeof listener) => void (listener = given),
    send: () => Promise.resolve(),
  };
  const presence = new Presence(directory, broadcast as unknown as Broadcast);
  listener.received(JSON.stringify({ nodeId: 'other', tables: [[table.id, ['p1']]] }));
  expect(presence.disconnectedForMs(table.id, 'p1')).toBeNull();
  jest.advanceTimersByTime(PRESENCE_LEASE_MS + 4000);
  expect(presence.disconnectedForMs(table.id, 'p1')).toBe(4000);
});
