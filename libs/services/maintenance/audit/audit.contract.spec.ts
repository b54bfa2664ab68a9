import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Commit } from '@gaigel/event-log';
import type { ProjectorParts } from '@gaigel/projections';
import { openSqliteStore } from '@gaigel/store';
import { onCluster } from '../../../../test/support/deployment';
import { erasureOf, keepPlaying, partsOf, tableOf } from '../../../../test/support/read-models/maintenance';
import { importCommit } from '../../../../test/support/read-models/mixed-tables';
import { openRatedRig, ratedMatch, type RatedRig } from '../../../../test/support/read-models/rated-rig';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { until } from '../../../../test/support/until';
import { HAND_EVENTS, HANDS } from '../../read-models/hands/documents';
import { ratingsFold } from '../../read-models/ratings/catch-up';
import { RATINGS } from '../../read-models/ratings/documents';
import { audit } from './audit';
import { PAGE_SIZE } from './scan';

let rig: RatedRig;
beforeEach(async () => void (rig = await openRatedRig()));
afterEach(() => rig.close());

async function audited(parts: ProjectorParts = partsOf(rig)) {
  const folder = await mkdtemp(join(tmpdir(), 'gaigel-test-'));
  const scratch = await openSqliteStore(folder);
  try {
    return await audit({ ...parts, folds: [ratingsFold(rig.sequence)] }, { scratch });
  } finally {
    await scratch.close();
    await rm(folder, { recursive: true });
  }
}

it('finds no difference while play and erasures go on between all its reads', async () => {
  await rig.startProjector();
  const leaving = new ScriptedTable('a', ['ann', 'cem', null], { visibility: 'private' })
    .play(2)
    .deal()
    .move();
  await rig.appendTables(leaving, new ScriptedTable('b', ['bob', 'cem']).play(2).close());
  await rig.caughtUp();
  const stopPlaying = keepPlaying(rig);

  // The scan of the hands begins only when the replay has certainly fallen behind.
  let hasWaited = false;
  const find = async (collection: any, query: any): Promise<any> => {
    if (collection.name === HANDS.name && !hasWaited) {
      hasWaited = true;
      await rig.append([erasureOf('cem'), ...tableOf('c', 1).commits]);
      await until(async () => (await rig.archive.hand('c-hand-1', null)) !== null);
    }
    return rig.rawStore.find(collection, query);
  };
  const report = await audited(partsOf(rig, { find }));
  await stopPlaying();

  expect(report).toMatchObject({ agrees: true, differences: { listed: [] }, faults: { listed: [] } });
  expect(report.dealsVerified).toBeGreaterThanOrEqual(5);
  expect(report.documentsCompared).toBeGreaterThan(10);
});

it('names tampered, missing and added documents, and referees what is not projected yet', async () => {
  const projector = await rig.startProjector();
  const workers = await rig.startWorkers();
  await rig.appendTables(tableOf('a', 3), ratedMatch('rated', ['ann', 'bob'], [0, 1]));
  await Promise.all([rig.caughtUp(), rig.rated()]);
  await Promise.all([projector.stop(), workers.stop()]);
  const late = tableOf('late', 1);
  await rig.appendTables(late);

  const [hand] = await rig.documents('hands');
  const [rating] = await rig.documents(RATINGS.name);
  const added = Array.from({ length: PAGE_SIZE + 1 }, (_, index) => `a-hand-1-${1000 + index}`);
  const foreign = onCluster ? [7] : [];
  await rig.store.commit([
    { kind: 'put', collection: HANDS, document: { ...hand, points: hand.points.with(1, 999), note: 'mine' } },
    { kind: 'put', collection: RATINGS, document: { ...rating, rating: rating.rating + 0.001 } },
    { kind: 'remove', collection: HANDS, where: { _id: 'a-hand-2' } },
    { kind: 'remove', collection: HAND_EVENTS, where: { _id: 'a-hand-3' } },
    ...[...added, ...foreign].map((_id): any => ({
      kind: 'insert',
      collection: HAND_EVENTS,
      document: { _id },
    })),
  ]);

  const report = await audited();
  expect(report).toMatchObject({ agrees: false, handsRefereed: 4, unprojectedRecords: late.commits.length });
  expect(
    report.differences.listed
      .map(({ collection, id, kind, fields }) => [collection, id, kind, ...fields].join(' '))
      .sort(),
  ).toEqual(
    [
      'hands a-hand-1 changed points.1 note',
      'ratings ann 2 changed rating',
      'hands a-hand-2 missing',
      'hand_events a-hand-3 missing',
      ...[...added, ...foreign].map((id) => `hand_events ${id} extra`),
    ].sort(),
  );
});

it('referees imported hands, which have no proof, and compares their documents', async () => {
  const forged: any = structuredClone(importCommit('forged'));
  forged.events[0].events.at(-1).points[0]++;
  await rig.append([importCommit('sound'), forged]);
  const projector = await rig.startProjector();
  await rig.caughtUp();
  await projector.stop();
  const document = { ...(await rig.store.get(HANDS, 'sound'))!, imported: false };
  await rig.store.commit([{ kind: 'put', collection: HANDS, document }]);

  expect(await audited()).toMatchObject({
    handsRefereed: 2,
    dealsVerified: 0,
    faults: { listed: [{ handId: 'forged', kind: 'wrongOutcome' }] },
    differences: { listed: [{ collection: 'hands', id: 'sound', fields: ['imported'] }] },
  });
});

it('names faults in the log, quotes no card, and keeps hands under older rules apart', async () => {
  const spoilt = ({ commits }: ScriptedTable, edits: Record<string, (event: any) => unknown>): Commit[] => {
    const copy = structuredClone(commits);
    for (const [type, edit] of Object.entries(edits)) {
      edit(copy.flatMap(({ events }) => events).findLast((event) => event.type === type));
    }
    return copy;
  };
  const outOfTurn = (played: any) => (played.seat = 1 - played.seat);
  const running = (id: string) => tableOf(id, 0).deal().move();
  const playedOut = (id: string) => {
    const table = tableOf(id, 0).deal();
    while (!table.commits.at(-1)!.events.some(({ type }) => type === 'CardPlayed')) table.move();
    return table;
  };
  await rig.append([
    ...spoilt(playedOut('illegal'), { CardPlayed: outOfTurn }),
    ...spoilt(tableOf('outcome', 1), { HandEnded: (ended) => ended.points[0]++ }),
    ...spoilt(running('stacked'), { CardsDealt: (dealt) => dealt.talon.reverse() }),
    ...spoilt(tableOf('proof', 1), { HandScored: ({ proof }) => (proof.seed = '0'.repeat(64)) }),
    ...spoilt(tableOf('parked', 1), { DeckCut: (cut) => (cut.type = 'Unheard of') }),
    ...spoilt(playedOut('older'), {
      CardsDealt: (dealt) => (dealt.rulesRevision = 0),
      CardPlayed: outOfTurn,
    }),
    ...spoilt(tableOf('older-sound', 1), { CardsDealt: (dealt) => (dealt.rulesRevision = 0) }),
  ]);
  await rig.startProjector();
  await rig.caughtUp();

  const report = await audited();
  expect(report).toMatchObject({ agrees: false, differences: { count: 0 } });
  expect(report.faults.listed.map(({ handId, kind }) => `${kind} ${handId}`).sort()).toEqual([
    'illegalMove illegal-hand-1',
    'parked null',
    'wrongDeal null',
    'wrongDeal proof-hand-1',
    'wrongOutcome outcome-hand-1',
    'wrongOutcome stacked-hand-1',
  ]);
  expect(report.olderRules).toMatchObject({
    hands: { 0: 2 },
    judgedOtherwise: { listed: [{ handId: 'older-hand-1', kind: 'illegalMove' }] },
  });
  expect(JSON.stringify(report)).not.toMatch(/\b[EBHS][ATKOU7]\b/);
});
