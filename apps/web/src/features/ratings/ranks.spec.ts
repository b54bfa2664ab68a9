import { withEstablishedRanks } from './ranks';

it('gives no rank to a provisional rating, one to equal ratings, and one line to a player', () => {
  const lines = (
    [
      ['new', 1],
      ['ann', 2],
      ['newer', 2],
      ['bob', 2],
      ['ann', 5],
      ['eve', 6],
    ] as const
  ).map(([playerId, rank]) => ({ playerId, rank, provisional: playerId.startsWith('new') }));
  expect(withEstablishedRanks(lines).map(({ playerId, rank }) => `${playerId} ${rank}`)).toEqual([
    'new null',
    'ann 1',
    'newer null',
    'bob 1',
    'eve 3',
  ]);
});
