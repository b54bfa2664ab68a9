import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';
import { nextUpdateAt, updateGapMs } from './update-pace';

it("tells a player's own change and a pause at once, and the rest the later the more follow", () => {
  const evening = Evening.of(100);
  const sent = evening.tournament;
  const gapFor = (viewerId: string, followers: number) =>
    updateGapMs(sent, evening.tournament, { viewerId, followers });

  evening.enter('late');
  expect([gapFor('late', 100), gapFor('p1', 10)]).toEqual([0, 1010]);
  expect(gapFor('p1', 100)).toBe(4040);
  evening.must(ORGANISER, { type: 'pause', paused: true });
  expect(gapFor('p1', 100)).toBe(0);
});

it('tells changed settings at once to the players, who must agree to them', () => {
  const evening = Evening.of(6);
  const sent = evening.tournament;
  evening.must(ORGANISER, { type: 'changeSettings', settings: { ...sent.settings, rounds: 4 } });
  const gapFor = (viewerId: string) => updateGapMs(sent, evening.tournament, { viewerId, followers: 6 });
  expect(['p1', 'onlooker'].map(gapFor)).toEqual([0, 60]);
});

it('tells the end of a table at once only to who sat there', () => {
  const evening = Evening.of(6, { format: { kind: 'hands', hands: 1 } }).startRound();
  const sent = evening.tournament;
  evening.playOut(evening.openTables().slice(0, 1));
  const gapAt = ([entry]: (number | null)[]) =>
    updateGapMs(sent, evening.tournament, { viewerId: `p${entry}`, followers: 6 });
  expect(evening.seating.map(gapAt)).toEqual([0, 60]);
});

it('puts the updates that must wait on common beats, but for those of the wall display', () => {
  const evening = Evening.of(9);
  const { tournament } = evening;
  evening.enter('late');
  const dueFor = (viewerId: string) => (at: number) =>
    nextUpdateAt({ tournament, at }, evening.tournament, {
      viewerId,
      followers: 9,
      organises: viewerId === ORGANISER,
    });
  expect([1, 55, 99, 100].map(dueFor('p1'))).toEqual([100, 100, 100, 200]);
  expect([1, 55].map(dueFor(ORGANISER))).toEqual([101, 155]);
  expect([1, 55].map(dueFor('late'))).toEqual([1, 55]);
});
