import { randomBytes } from 'node:crypto';
import type { Commit } from '@gaigel/event-log';
import { type Amendment, amendmentStream, removalStream } from '@gaigel/imports';
import { rebuild } from '@gaigel/projections';
import { erasureOf, partsOf } from '../../../../test/support/read-models/maintenance';
import { importCommit } from '../../../../test/support/read-models/mixed-tables';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { Evening } from '../../../../test/support/tournament/evening';
import { CLAIMS } from '../imports/documents';
import { READ_MODELS } from '../projector/definition';
import { HandExport } from './hand-export';
import { MatchExport, type MatchExportRequest } from './match-export';
import { REVISIONS } from '../revisions/revisions';

type Kind = 'hands' | 'matches';
type Request = Partial<MatchExportRequest>;

const key = randomBytes(32);
const IMPORT = importCommit('');

let rig: Rig;
let projector: Awaited<ReturnType<Rig['startProjector']>>;
beforeAll(async () => {
  rig = await openRig();
  projector = await rig.startProjector();
});
afterAll(() => rig.close());

async function rowsOf(kind: Kind, method: 'batches' | 'changes', request: Request) {
  const source = new { hands: HandExport, matches: MatchExport }[kind](rig.store, rig.log.partitions, key);
  const rows = [];
  for await (const batch of source[method]({ viewerId: null, ...request })) {
    for (const { record, ...item } of batch) {
      const id = 'removedId' in item ? item.removedId : 'hand' in item ? item.hand.id : item.match.id;
      const { cursor, ...fields } = record;
      rows.push({ id, cursor, content: 'removedId' in item ? null : { ...item, ...fields } });
    }
  }
  return rows;
}

/** Keeps a copy of an export by incremental loads with changes. */
class Copy {
  readonly contents = new Map<string, object>();
  readonly seenIds = new Set<string>();
  after?: string;

  constructor(
    readonly kind: Kind,
    readonly request: Request,
  ) {}

  /** With `limit`, the load breaks off after that many rows. */
  async load(limit?: number) {
    const rows = await rowsOf(this.kind, 'changes', { ...this.request, after: this.after });
    expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
    for (const { id, cursor, content } of rows.slice(0, limit)) {
      if (content) this.contents.set(id, content);
      else this.contents.delete(id);
      this.seenIds.add(id);
      this.after = cursor;
    }
    return rows;
  }

  async expectExact() {
    const full = await rowsOf(this.kind, 'batches', this.request);
    expect(this.contents).toEqual(new Map(full.map(({ id, content }) => [id, content])));
  }
}

function importOf(handId: string, playerId: string): Commit {
  const own = { seat: 0, playerId, isBot: false };
  return { ...IMPORT, stream: IMPORT.stream + handId, events: [{ ...(IMPORT.events[0] as object), own }] };
}
const amendment = (handId: string, number: number, event: Amendment): Commit => ({
  ...IMPORT,
  format: 2,
  stream: amendmentStream(handId, number),
  events: [event],
});
const claim = (handId: string, number: number, playerId: string) =>
  amendment(handId, number, { type: 'SeatClaimed', playerId, seat: 1, isBot: false });
const removal = (handId: string): Commit => ({
  ...amendment(handId, 1, { type: 'ImportRemoved', by: 'moderator' }),
  stream: removalStream(handId),
});
const played = (id: string, playerIds: string[], visibility = 'public') =>
  new ScriptedTable(id, playerIds, { visibility }).play(1).close().commits;

async function project(commits: Commit[]) {
  await rig.append(commits);
  await rig.caughtUp();
}

const STEPS: Commit[][] = [
  [
    ...['one', 'two', 'three', 'four'].map((id) => importOf(id, 'ann')),
    ...played('a', ['ann', 'bob']),
    ...played('b', ['cem', 'bob']),
    ...played('secret', ['ann', 'cem'], 'private'),
  ],
  [claim('one', 1, 'bob'), claim('two', 1, 'cem'), claim('three', 1, 'bob'), ...played('c', ['bob', 'dora'])],
  [amendment('one', 2, { type: 'ImportWithdrawn', numbers: [1] }), removal('three'), importOf('five', 'bob')],
  [erasureOf('cem'), claim('one', 3, 'bob'), claim('four', 1, 'bob'), ...played('d', ['cem', 'ann'])],
];

it('keeps an exact copy with changes, and without them gives each hand once, a claimed one too', async () => {
  const requests: Request[] = [
    {},
    { viewerId: 'ann' },
    { playerId: 'bob' },
    { playerId: 'cem' },
    { playerId: 'ann', opponentId: 'cem', viewerId: 'ann' },
  ];
  const copies = () =>
    requests.flatMap((request) => [new Copy('hands', request), new Copy('matches', request)]);
  const [steady, brokenOff] = [copies(), copies()];
  const plain = [{}, { playerId: 'bob' }, { playerId: 'ann', opponentId: 'bob' }].map((request) => ({
    request,
    rows: [] as Awaited<ReturnType<typeof rowsOf>>,
  }));

  for (const commits of STEPS) {
    await project(commits);
    await Promise.all([
      ...steady.map((copy) => copy.load().then(() => copy.expectExact())),
      ...brokenOff.map((copy) => copy.load(2)),
      ...plain.map(async ({ request, rows }) => {
        rows.push(...(await rowsOf('hands', 'batches', { ...request, after: rows.at(-1)?.cursor })));
      }),
    ]);
  }
  await Promise.all(brokenOff.map((copy) => copy.load().then(() => copy.expectExact())));
  expect((await Promise.all(steady.map((copy) => copy.load()))).flat()).toEqual([]);
  expect(steady.map(({ contents }) => contents.size)).toEqual([8, 4, 9, 5, 6, 3, 0, 0, 0, 0]);
  for (const { request, seenIds } of steady)
    expect([...seenIds].join().includes('secret')).toBe(request.viewerId === 'ann');
  expect(plain.map(({ rows }) => rows.map(({ id }) => id.replace('-hand-1', '')).sort())).toEqual([
    ['a', 'b', 'c', 'd', 'five', 'four', 'one', 'three', 'two'],
    ['a', 'b', 'c', 'five', 'four', 'one', 'three'],
    ['a', 'four', 'one', 'three'],
  ]);
});

it("gives a tournament's match again when the tournament has ended, and after a correction", async () => {
  const evening = Evening.of(3, { rounds: 1 }).startRound();
  const table = new ScriptedTable('cup', ['p1', 'p2', 'p3']).play(1).close();
  Object.assign(table.commits[0]!.events[0]!, { tournament: { tournamentId: 'evening' } });
  evening.report(1, { scores: [1, 5, 3], winner: 1, ...{ matchId: table.matchId } });
  const copy = new Copy('matches', { tournamentId: 'evening' });
  let appended = 0;
  const countedNow = async () => {
    await project(evening.commits.slice(appended));
    appended = evening.commits.length;
    return (await copy.load()).map(({ content }: any) => content.counted);
  };
  await rig.append(table.commits);
  expect(await countedNow()).toEqual([undefined]);

  evening.wait();
  expect(await countedNow()).toMatchObject([[1, 5, 3].map((score) => ({ score, corrected: false }))]);
  evening.correctTable(1, 1, [6, 5, 3]);
  expect(await countedNow()).toMatchObject([[{ score: 6, won: true, corrected: true }, { won: false }, {}]]);
});

it('refuses to mix cursors with and without changes, and to go on with changes after a rebuild', async () => {
  const request = { playerId: 'bob' };
  const [plain, changes] = [
    await rowsOf('hands', 'batches', request),
    await rowsOf('hands', 'changes', request),
  ];
  await expect(rowsOf('hands', 'changes', { after: plain[0]!.cursor })).rejects.toThrow('without "changes"');
  await expect(rowsOf('hands', 'batches', { after: changes[0]!.cursor })).rejects.toThrow('with "changes"');
  await expect(rowsOf('matches', 'changes', { after: changes[0]!.cursor })).rejects.toThrow('of matches');

  await rebuild(partsOf(rig));
  await expect(rowsOf('hands', 'changes', { after: changes[0]!.cursor })).rejects.toMatchObject({
    code: 'INVALID_CURSOR',
    message: expect.stringContaining('has been rebuilt'),
  });
  for (const [index, { cursor }] of plain.entries())
    expect(await rowsOf('hands', 'batches', { ...request, after: cursor })).toEqual(plain.slice(index + 1));
});

it('has the imported hands again after the public read models were dropped, and none of the old numbers', async () => {
  const before = await rowsOf('hands', 'batches', {});
  await projector.stop();
  const revision = { _id: 'hands/old', kind: 'hands', itemId: 'old', number: 1 };
  const claim = { _id: '0000 999999999999999 00000', handId: 'old', number: 1 };
  await rig.store.commit([
    { kind: 'put', collection: REVISIONS, document: revision },
    { kind: 'put', collection: CLAIMS, document: claim },
  ]);
  const dropped = READ_MODELS.collections.filter(({ scope }) => scope === 'public');
  await rig.store.commit(dropped.map((collection) => ({ kind: 'remove', collection, where: {} })));
  projector = await rig.startProjector();
  await rig.caughtUp();
  expect(await rowsOf('hands', 'batches', {})).toEqual(before);
  expect(await rig.store.get(REVISIONS, revision._id)).toBeNull();
  expect(await rig.store.get(CLAIMS, claim._id)).toBeNull();
});
