import type { TableEvent } from '@gaigel/table';
import { HeldStreams } from '../../../platform/streams/held-streams';
import { Scene } from '../../../../test/support/table/scene';
import { TableDirectory } from './table-directory';
import { tableKind } from './table-kind';

it("tells of a match's start, its seats, its host and its end, but not of its play", () => {
  const scene = Scene.started({ rules: { autoAus: true }, format: { kind: 'hands', hands: 2 } });
  scene.playUntil(({ hand }) => hand?.number === 2);
  const later: TableEvent[] = [
    { type: 'HostChanged', hostId: 'p1' },
    { type: 'SeatTaken', seat: 0, occupant: { kind: 'houseBot', level: 'club' } },
    { type: 'MatchEnded', outcome: 'aborted', ranking: [] },
    { type: 'TableClosed', cause: 'host' },
  ];
  const commits = [...scene.steps.map(({ events }) => events), ...later.map((event) => [event])];
  const start = commits.findIndex((events) => events.some(({ type }) => type === 'MatchStarted'));

  const streams = new HeldStreams([tableKind], console as never);
  const told: number[] = [];
  let version = 0;
  new TableDirectory(streams).onChangeBesidesPlay(() => told.push(version));
  for (const events of commits) {
    const ids = { commitId: `${version}`, commandId: `${version}`, parentCommitId: 'earlier' };
    const commit = { ...ids, format: 2, stream: 'table-a', version, at: new Date().toISOString(), events };
    streams.apply({ partition: 0, offset: version, commit });
    version++;
  }

  const isPlay = (index: number) => index > start && index < scene.steps.length;
  expect(told).toEqual([...commits.keys()].filter((index) => !isPlay(index)));
  expect(told.length).toBeLessThan(commits.length - 10);
});
