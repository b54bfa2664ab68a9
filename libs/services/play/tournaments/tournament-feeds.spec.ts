import { tournamentStream } from '@gaigel/tournaments';
import { jest } from '@jest/globals';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';
import { TournamentFeeds } from './tournament-feeds';

/** Ten players make a beat of 100 ms. */
const BEAT_MS = 100;

/** A tournament of ten and its followers, who poll only when the test says so. */
function hall() {
  const evening = Evening.of(10);
  const { id } = evening.tournament;
  let announce!: (stream: string) => void;
  const state = () => evening.tournament;
  const feeds = new TournamentFeeds({
    observe: ({ changed }: any) => (announce = changed),
    stateOf: state,
    readableStateOf: state,
  } as any);
  return {
    change(change: (evening: Evening) => unknown) {
      change(evening);
      announce(tournamentStream(id));
    },
    follow(viewerId: string | null, readsLists = true) {
      const feed = feeds.follow(id, { viewerId, readsLists, organises: viewerId === ORGANISER });
      const woken = jest.fn();
      return { woken, poll: (): any => feed.poll(woken), leave: () => feed.end() };
    },
  };
}

const entering = (playerId: string) => (evening: Evening) => evening.enter(playerId);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('wakes a follower at once for a new round, and for other changes only when they are due', () => {
  const { follow, change } = hall();
  const seat = follow('p1', false);
  expect([seat.poll().playerCount, seat.poll()]).toEqual([10, 'nothing']);
  for (const playerId of ['a', 'b']) change(entering(playerId));
  expect(seat.woken).not.toHaveBeenCalled();

  jest.advanceTimersByTime(3 * BEAT_MS);
  expect([seat.woken.mock.calls.length, seat.poll().playerCount, seat.poll()]).toEqual([1, 12, 'nothing']);
  change((evening) => evening.startRound());
  expect([seat.woken.mock.calls.length, seat.poll().phase]).toEqual([2, 'playing']);
});

it('slows a crowd that reads the lists, but not the organiser among them', () => {
  const { follow, change } = hall();
  const [organiser, reader] = [follow(ORGANISER), follow('p1')];
  for (let more = 0; more < 100; more++) follow(null);
  for (const { poll } of [organiser, reader]) expect([poll().playerCount, poll()]).toEqual([10, 'nothing']);
  change(entering('a'));

  jest.advanceTimersByTime(2 * BEAT_MS);
  expect([organiser.poll().playerCount, reader.poll()]).toEqual([11, 'nothing']);
  jest.advanceTimersByTime(4 * BEAT_MS);
  expect(reader.poll().playerCount).toBe(11);
});

it("counts a player's seat as play, but neither their standings nor what anybody else follows", () => {
  const { follow, change } = hall();
  change((evening) => evening.must('p2', { type: 'withdraw' }));
  const others = [follow('p1', true), follow('p2', false), follow('onlooker', false), follow(null, false)];
  expect(follow('p1', false).poll().isLiveForSeat).toBe(true);
  expect(others.map(({ poll }) => poll().isLiveForSeat)).toEqual([false, false, false, false]);
});

it('gives one state to all readers who came while the lists were being written for others', () => {
  const { follow, change } = hall();
  const first = follow('p1');
  const { standings } = first.poll();
  expect(follow('p2').poll().standings).toBe(standings);

  const later = ['a', 'b', 'c'].map((playerId) => {
    change(entering(playerId));
    const reader = follow(playerId);
    expect(reader.poll()).toBe('nothing');
    return reader;
  });
  expect(follow(ORGANISER).poll().playerCount).toBe(13);
  expect(later.flatMap(({ woken }) => woken.mock.calls)).toEqual([]);

  first.poll();
  change(entering('d'));
  expect(later.map(({ woken }) => woken.mock.calls.length)).toEqual([1, 1, 1]);
  const lists = new Set(later.map(({ poll }) => poll().standings));
  expect([...lists].map(({ length }) => length)).toEqual([13]);
});

it.each(['stalls', 'leaves'])('goes on without a reader who %s', (fate) => {
  const { follow, change } = hall();
  const first = follow('p1');
  first.poll();
  change(entering('a'));
  const second = follow('p2');
  expect(second.poll()).toBe('nothing');
  if (fate === 'leaves') first.leave();
  else jest.advanceTimersByTime(BEAT_MS);
  expect([second.woken.mock.calls.length, second.poll().playerCount]).toEqual([1, 11]);
});
