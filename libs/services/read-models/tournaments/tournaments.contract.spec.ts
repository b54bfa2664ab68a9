import { publicPartOf } from '@gaigel/tournaments';
import { accessOf } from '../../../../test/support/read-models/maintenance';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { Evening } from '../../../../test/support/tournament/evening';
import { ImportLedger } from '../imports/ledger';
import { foldBatch } from '../projector/batch-fold';
import { PastTournaments } from './past-tournaments';

let rig: Rig;
beforeAll(async () => void (rig = await openRig()));
afterAll(() => rig.close());

/** A tournament that was played, corrected after its end, and closed. */
function closedEvening() {
  const evening = Evening.of(4, { rounds: 1 })
    .startRound()
    .finishRound((entry) => entry);
  evening.wait();
  for (const score of [10, 20, 30]) evening.correct(1, 1, score);
  evening.wait();
  return evening;
}

it('writes a tournament once for a batch, however much follows its end', () => {
  const placed = closedEvening().commits.map((commit, offset) => ({ ...commit, partition: 0, offset }));
  const { changes } = foldBatch(placed, new Map(), new Set(), new ImportLedger());
  expect(changes.filter(({ collection }) => collection.name === 'tournaments')).toMatchObject([
    { document: { closed: true, corrections: [{}, {}, { to: 30 }] } },
  ]);
});

it('puts a place on no profile of a player who never moved, also if their partner did', () => {
  const evening = Evening.of(2, { kind: 'kreuzgaigel', rounds: 1 }).startRound();
  evening.report(1, { scores: [0, 3], winner: 0, noShowSeats: [1, 2, 3] }).wait();
  const placed = evening.commits.map((commit, offset) => ({ ...commit, partition: 0, offset }));
  const { changes } = foldBatch(placed, new Map(), new Set(), new ImportLedger());
  expect(changes.filter(({ collection }) => collection.name === 'tournaments')).toMatchObject([
    { document: { placedIds: [`p${evening.seating[0]![0]}`] } },
  ]);
});

it('rebuilds a tournament of format 1 with the places that it had', () => {
  const placesAfter = (end: (evening: Evening) => unknown) => {
    // Only the first scoring places a pair that had a bye and went home without playing.
    const evening = Evening.of(3, { kind: 'kreuzgaigel', rounds: 1 }).startRound().finishRound();
    const { bye } = evening.round;
    for (const playerId of [`p${bye}`, `partner${bye}`]) evening.must(playerId, { type: 'withdraw' });
    end(evening);
    const placed = evening.commits.map((commit, offset) => ({ ...commit, partition: 0, offset }));
    const { changes } = foldBatch(placed, new Map(), new Set(), new ImportLedger());
    const { document } = changes.find(({ collection }) => collection.name === 'tournaments') as any;
    return document.standings.map(({ place }: any) => place);
  };
  expect(placesAfter((evening) => evening.apply([{ type: 'TournamentEnded', outcome: 'finished' }]))).toEqual(
    [1, 2, 3],
  );
  expect(placesAfter((evening) => evening.wait())).toEqual([1, 2, null]);
});

it('keeps all that is public of a closed tournament, no secret, and nothing of who is erased later', async () => {
  const evening = closedEvening();
  const past = new PastTournaments(rig.store);
  await rig.append(evening.commits);
  await rig.startProjector();
  await rig.caughtUp();
  expect(await past.find('evening')).toEqual(publicPartOf(evening.tournament));
  expect(await rig.documents('projector_streams', 'private')).toEqual([]);

  await rig.append([accessOf('p1', 'erased'), accessOf('organiser', 'erased')]);
  await rig.caughtUp();
  expect(JSON.stringify(await rig.documents('tournaments'))).not.toMatch(/"(p1|organiser)"/);
  expect((await rig.documents('tournaments'))[0].standings[0]).toEqual({
    entry: 1,
    place: 1,
    score: 30,
    playerIds: [],
  });
});
