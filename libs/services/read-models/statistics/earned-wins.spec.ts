import type { MatchEnded } from '@gaigel/table';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { foldTableEvent, newTable } from '../projector/table-fold';
import { matchEntryOf } from '../ratings/entries';
import { handFactsOf, matchFactsOf } from './facts';
import { statisticsModel } from './fold';
import { seatsIn, selectionOf } from './selection';
import { storedTallyOf } from './stand-ins';
import { estimatesOf, tallyOf } from './tally';

function finishedAt({ id, commits }: ScriptedTable) {
  const table = newTable(id);
  const finished = commits.flatMap((commit) =>
    commit.events.flatMap((event) => foldTableEvent(table, event, commit) ?? []),
  );
  return {
    hands: finished.filter((item) => 'hand' in item),
    match: finished.find((item) => 'match' in item)!,
  };
}

const end = (table: ScriptedTable, outcome: MatchEnded['outcome'], ranking: number[]) =>
  table.commit({ type: 'MatchEnded', outcome, ranking });
const winnersAt = (table: ScriptedTable) =>
  matchFactsOf(finishedAt(table).match).seats.flatMap(({ playerId, won }) => (won ? playerId : []));

/** A stand-in plays all of Ann's cards in the first hands. */
function withStandIn(handsAway: number, handsPresent: number, playerIds = ['ann', 'bob', 'cat', 'dan']) {
  const table = new ScriptedTable('away', playerIds);
  for (let count = 0; count < handsAway; count++) table.deal().finish({ standInAt: 0 });
  return end(table.play(handsPresent), 'conceded', [0, 1]);
}

it('gives nobody an aborted or a drawn match, and both leaders one that the third concedes', () => {
  // A scripted table's scores are always level.
  const played = (...playerIds: string[]) => new ScriptedTable('level', playerIds).play(1);
  const tables = [
    end(played('ann', 'bob'), 'aborted', []),
    end(played('ann', 'bob'), 'decided', [1, 0]),
    end(played('ann', 'bob', 'cat'), 'conceded', [0, 1, 2]),
  ];
  expect(tables.map(winnersAt)).toEqual([[], ['bob'], ['ann']]);
  expect(tables.map((table) => winnersAt(table.inCurrentFormat()))).toEqual([[], [], ['ann', 'bob']]);
});

it('does not credit a match to a player whose stand-in played most of it', () => {
  expect(winnersAt(withStandIn(4, 1).inCurrentFormat())).toEqual(['cat']);
  expect(winnersAt(withStandIn(1, 4).inCurrentFormat())).toEqual(['ann', 'cat']);
  expect(winnersAt(withStandIn(4, 1))).toEqual(['ann', 'cat']);
});

it('tells the rater who was away, and which matches release 0.1.0 saw end', () => {
  const entryAt = (table: ScriptedTable) => {
    const finished = finishedAt(table).match;
    finished.match.settings.rated = true;
    return matchEntryOf(finished);
  };
  expect(entryAt(withStandIn(1, 0).inCurrentFormat())).toMatchObject({ format: 2, absentIds: ['ann'] });
  const old = entryAt(withStandIn(1, 0));
  expect([old!.format, old!.absentIds]).toEqual([1, undefined]);
});

it("counts a stand-in's hand as won for the server and on request, but not for the player", () => {
  const { hands } = finishedAt(withStandIn(12, 0, ['ann', 'bob']).inCurrentFormat());
  const won = hands.find(({ hand }) => hand.result.ranking[0] === 0)!;
  const facts = { ...handFactsOf(won), gigackel: true };
  const tallyFor = (playerId: string | null, filter = {}) =>
    tallyOf(facts, seatsIn(facts, selectionOf(playerId, null, filter)), [
      'winRate',
      'gigackelGiven',
      'gigackelTaken',
    ]);
  expect(tallyFor('ann')).toEqual({ hands: 1, sides: 1, seats: 1 });
  expect(tallyFor('ann', { includeStandIns: true })).toMatchObject({ winRate: 1, gigackelGiven: 1 });
  expect(tallyFor(null)).toMatchObject({ winRate: 1, gigackelGiven: 1, gigackelTaken: 1 });

  expect(storedTallyOf(facts, [facts.seats[0]!], 'player', ['winRate', 'gigackelHands'])).toEqual({
    ...tallyFor('ann'),
    gigackelHands: 1,
    winRateByStandIns: 1,
  });
  const storedWins = statisticsModel.fold!(won, { partition: 0, offset: 0, index: 0 }).flatMap((change) =>
    change.kind === 'increment' &&
    Object.keys(change.amounts).some((path) => path.split('.').includes('winRate'))
      ? change.collection.name
      : [],
  );
  expect(new Set(storedWins)).toEqual(new Set(['server_stats']));
});

it('counts a Gigackel once for its hand, and for one of the two sides', () => {
  const facts = { ...handFactsOf(finishedAt(withStandIn(0, 1)).hands[0]!), gigackel: true };
  expect(estimatesOf(tallyOf(facts, facts.seats))).toMatchObject({
    gigackelHands: { total: 1, count: 1 },
    gigackelGiven: { total: 1, count: 2 },
    gigackelTaken: { total: 1, count: 2 },
  });
});
