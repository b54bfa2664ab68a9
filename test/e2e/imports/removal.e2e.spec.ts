import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '@gaigel/deployment';
import { MAX_IMPORTS_OF_A_HAND } from '@gaigel/play';
import { Moderators } from '@gaigel/moderation';
import { REVIEWS } from '@gaigel/reviews';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { readVectors, VECTOR_FILES } from '../../support/rules/vectors';
import { Caller } from '../../support/api';
import { gaigelOutput, runGaigel } from '../../support/gaigel';
import { eventually } from '../../support/kafka';
import { freshSite, serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig } from '../../support/client-rig';

const suite = serverForSuite({ GAIGEL_REVIEW_SAMPLES: '20' });
const { client, guest } = clientRig(suite);
const records: any[] = VECTOR_FILES.flatMap(readVectors)
  .filter(({ expect, moves }) => expect.result && moves.length > 20)
  .slice(-40);
const codeOf = (answer: Promise<unknown>) =>
  answer.then(
    () => 'done',
    (error) => error.code,
  );
type Guest = Awaited<ReturnType<typeof guest>>;

let store: DocumentStore;
beforeAll(async () => void (store = await openStore(readSettings(suite.site.env))));
afterAll(() => store.close());

async function imported(importer: Guest, record: any, seat?: number) {
  const [outcome] = await importer.imports.add([record], { seat });
  expect(outcome!.status).toBe('imported');
  await until(() => importer.archive.hand(outcome!.handId!, { wait: true }).catch(() => null));
  return outcome!.handId!;
}

async function exported(url: string, query = '') {
  const text = await (await fetch(`${url}/export/hands${query}`)).text();
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Returns what anybody can find of imported hands. */
async function publicView(url: string, playerId: string) {
  const filter = '{ includeImported: true }';
  return {
    exportedIds: (await exported(url)).map(({ id }) => id).sort(),
    ...(await new Caller(url).query(`{ finishedHands(first: 100) { nodes { id } }
      serverReport(filter: ${filter}) { hands } playerReport(playerId: "${playerId}", filter: ${filter}) { hands } }`)),
  };
}

const showsAgain = (view: unknown, playerId: string, url = suite.url) =>
  eventually(async () => expect(await publicView(url, playerId)).toEqual(view));

it('lets the importer alone take a hand out of search, replay, exports, statistics and reviews', async () => {
  const [ann, bob] = [await guest(), await guest()];
  const keptId = await imported(ann, records[0], 0);
  const before = await publicView(suite.url, ann.id);
  const id = await imported(ann, records[1], 0);
  await ann.reviews.get(id);
  expect(await publicView(suite.url, ann.id)).toMatchObject({
    exportedIds: [id, keptId].sort(),
    finishedHands: { nodes: [{ id }, { id: keptId }] },
    serverReport: { hands: 2 },
    playerReport: { hands: 2 },
  });
  expect((await ann.imports.mine()).nodes.map((hand) => hand.id)).toEqual([id, keptId]);
  expect((await ann.imports.records().next()).value).toMatchObject({
    id,
    record: { moves: records[1].moves },
  });
  const seenBy = await Promise.all([ann, bob, client()].map((each) => each.imports.importer(id)));
  expect(seenBy.map((player) => player?.id)).toEqual([ann.id, undefined, undefined]);

  // To send a hand that is there already does not make it one's own.
  expect(await bob.imports.add([records[1]])).toMatchObject([{ status: 'known' }]);
  expect(await codeOf(bob.imports.remove([id]))).toBe('FORBIDDEN');
  expect(await codeOf(bob.imports.removeAsModerator(id, 'Spam'))).toBe('FORBIDDEN');
  const bobsId = await imported(bob, records[2]);
  expect(await codeOf(bob.imports.remove([bobsId, id]))).toBe('FORBIDDEN');
  expect((await bob.imports.mine()).nodes).toHaveLength(1);

  await Promise.all([ann.imports.remove([id]), ann.imports.remove([id, id]), bob.imports.remove([bobsId])]);
  await showsAgain(before, ann.id);
  const asked = [ann.archive.replay(id), ann.reviews.get(id), ann.imports.importer(id)];
  expect(await Promise.all(asked.map(codeOf))).toEqual(Array(3).fill('NOT_FOUND'));
  expect(await store.get(REVIEWS, id)).toBeNull();
  expect((await ann.imports.mine()).nodes.map((hand) => hand.id)).toEqual([keptId]);
  await ann.imports.remove([id]);
});

it('goes on with an export whose cursor stands at a removed hand', async () => {
  const ann = await guest();
  const id = await imported(ann, records[3]);
  const last = (await exported(suite.url)).at(-1);
  expect(last.id).toBe(id);
  await ann.imports.remove([id]);
  const nextId = await imported(ann, records[4]);
  expect((await exported(suite.url, `?after=${last.cursor}`)).map((record) => record.id)).toEqual([nextId]);
});

it('tells an export with changes of a seat that was claimed, and of a hand that was removed', async () => {
  const [ann, bob] = [await guest(), await guest()];
  const [claimedId, removedId] = [await imported(ann, records[8], 0), await imported(ann, records[9], 0)];
  const after = (await exported(suite.url, '?changes=true')).at(-1).cursor;
  await imported(bob, records[8], 1);
  await ann.imports.remove([removedId]);
  const output = await gaigelOutput(['export', '--url', suite.url, '--changes', '--after', after]);
  const [claimed, removed, ...others] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([claimed.id, claimed.playerIds.slice(0, 2), others]).toEqual([claimedId, [ann.id, bob.id], []]);
  expect(removed).toEqual({ id: removedId, removed: true, cursor: expect.any(String) });
  expect(await exported(suite.url, `?changes=true&after=${removed.cursor}`)).toEqual([]);
});

it('takes a hand back under a new id after its importer removed it, but not for ever', async () => {
  const [ann, bob] = [await guest(), await guest()];
  const ids = new Set<string>();
  for (let round = 0; round < MAX_IMPORTS_OF_A_HAND; round++) {
    const importer = round % 2 ? bob : ann;
    const id = await imported(importer, records[5]);
    expect(await ann.imports.add([records[5]])).toMatchObject([{ status: 'known', handId: id }]);
    await importer.imports.remove([id]);
    ids.add(id);
  }
  expect(ids.size).toBe(MAX_IMPORTS_OF_A_HAND);
  expect(await ann.imports.add([records[5]])).toMatchObject([
    { status: 'refused', cause: expect.stringContaining('10 times') },
  ]);
});

it('lets a moderator remove any import on the record, and nobody bring it back', async () => {
  const [ann, mod] = [await guest(), await guest()];
  await new Moderators(store).add(mod.id);
  const id = await imported(ann, records[6]);
  expect(await mod.imports.importer(id)).toMatchObject({ id: ann.id });
  await gaigelOutput(['remove-import', '--url', suite.url, '--token', mod.token, '--reason', 'Spam', id]);
  expect((await mod.moderation.log()).nodes).toMatchObject([
    {
      kind: 'removeImport',
      handId: id,
      playerId: ann.id,
      moderatorId: mod.id,
      grounds: 'Spam',
      isConfirmed: true,
    },
  ]);
  await until(async () => (await codeOf(ann.archive.hand(id))) === 'NOT_FOUND');
  await ann.imports.remove([id]);
  expect(await ann.imports.add([records[6]])).toMatchObject([
    { status: 'refused', cause: 'A moderator has removed this hand from the archive.' },
  ]);
});

describe('a hand that several players import', () => {
  const forFour = VECTOR_FILES.flatMap(readVectors)
    .filter(({ expect, rules }) => expect.result && (rules?.players ?? 4) === 4)
    .slice(0, 3);
  const bring = async (importer: Guest, record: any, seat?: number) =>
    (await importer.imports.add([record], { seat }))[0]!;
  const seatsOf = async (id: string) =>
    (await client().archive.hand(id)).occupants.map(({ playerId }) => playerId);

  it('gives each their seat, counts once, and stays until the last takes it back', async () => {
    const [ann, bob, cem, dora] = [await guest(), await guest(), await guest(), await guest()];
    const before = await publicView(suite.url, bob.id);
    const id = (await bring(ann, forFour[0])).handId!;
    const raced = await Promise.all([
      bring(bob, forFour[0], 1),
      bring(cem, forFour[0], 3),
      bring(dora, forFour[0], 3),
    ]);
    const [winner, loser] = raced[1].status === 'imported' ? [cem, dora] : [dora, cem];
    expect(raced.map(({ handId, cause }) => handId ?? cause).sort()).toEqual(
      [id, id, 'Another player has imported this hand with seat 3.'].sort(),
    );
    expect(await seatsOf(id)).toEqual([null, bob.id, null, winner.id]);
    expect(await publicView(suite.url, bob.id)).toMatchObject({
      serverReport: { hands: before.serverReport.hands + 1 },
      playerReport: { hands: 1 },
    });
    expect((await bob.imports.mine()).nodes).toMatchObject([{ id }]);
    expect((await bring(bob, forFour[0], 1)).status).toBe('known');
    expect((await bring(bob, forFour[0], 0)).cause).toMatch(/You have imported this hand with seat 1/);
    // Ann named no seat, so nobody else learns of her.
    const seenBy = await Promise.all([ann, bob, loser].map((each) => each.imports.importer(id)));
    expect(seenBy.map((player) => player?.id)).toEqual([ann.id, bob.id, undefined]);

    await bob.imports.remove([id]);
    await bob.imports.remove([id]);
    expect(await codeOf(loser.imports.remove([id]))).toBe('FORBIDDEN');
    expect((await bob.imports.mine()).nodes).toEqual([]);
    expect((await publicView(suite.url, bob.id)).playerReport.hands).toBe(0);
    expect((await bring(ann, forFour[0], 1)).status).toBe('imported');
    expect(await seatsOf(id)).toEqual([null, ann.id, null, winner.id]);

    await Promise.all([ann.imports.remove([id]), winner.imports.remove([id])]);
    await showsAgain(before, bob.id);
  });

  it("gives nobody a house bot's seat, or one beside a player who has blocked them", async () => {
    const [ann, bob, cem] = [await guest(), await guest(), await guest()];
    await ann.blocks.block(bob.id);
    const id = await imported(ann, { ...forFour[2], seats: ['person', 'person', 'person', 'houseBot'] }, 0);
    expect((await bring(bob, forFour[2], 1)).cause).toBe(
      'Another player has imported this hand with seat 1.',
    );
    expect((await bring(cem, forFour[2], 3)).cause).toMatch(/has a house bot at seat 3/);
    expect((await bring(cem, forFour[2], 1)).status).toBe('imported');
    expect(await seatsOf(id)).toEqual([ann.id, cem.id, null, null]);
  });

  it("keeps an erased importer's hand and seat, and leaves for all when a moderator removes it", async () => {
    const [ann, bob, cem, mod] = [await guest(), await guest(), await guest(), await guest()];
    await new Moderators(store).add(mod.id);
    const id = await imported(ann, forFour[1], 0);
    await bring(bob, forFour[1], 1);
    await ann.account.erase();
    await bob.imports.remove([id]);
    expect(await seatsOf(id)).toEqual([null, null, null, null]);
    expect((await bring(cem, forFour[1], 0)).status).toBe('refused');
    await Promise.all([bring(bob, forFour[1], 1), bring(cem, forFour[1], 2)]);
    expect(await seatsOf(id)).toEqual([null, bob.id, cem.id, null]);

    await mod.imports.removeAsModerator(id, 'Spam');
    await until(async () => (await cem.imports.mine()).nodes.length === 0);
    expect((await bring(bob, forFour[1], 1)).cause).toMatch(/A moderator has removed/);
  });
});

it("gives the command's guest a token that removes all that it imported", async () => {
  const { id } = await guest();
  const before = await publicView(suite.url, id);
  const input = records
    .slice(10)
    .map((record) => JSON.stringify(record))
    .join('\n');
  const { stderr } = await runGaigel(['import', '--url', suite.url, '-'], { input });
  const token = stderr.trim().split('\n').at(-1)!;
  const { imports } = client({ token });
  await until(async () => (await imports.mine({ first: 100 })).nodes.length === 30);
  const remove = (...args: string[]) =>
    runGaigel(['remove-import', '--url', suite.url, '--token', token, ...args]);
  const [wrong, all] = await Promise.all([remove('nothing'), remove('--all')]);
  expect(wrong).toMatchObject({ code: 1, stderr: 'error: No imported hand has this id.\n' });
  expect(all).toMatchObject({ code: 0, stdout: 'Removed: 30.\n' });
  await showsAgain(before, id);
});

it('passes the audit, and keeps hands out and blocks in after a rebuild and a restore', async () => {
  const [ann, bob] = [await guest(), await guest()];
  const ownId = await imported(ann, records[7], 1);
  await imported(bob, records[7], 0);
  await ann.blocks.block(bob.id);
  const before = await publicView(suite.url, ann.id);
  await gaigelOutput(['audit'], suite.site.env);
  await gaigelOutput(['rebuild'], suite.site.env);
  expect(await publicView(suite.url, ann.id)).toEqual(before);
  expect(suite.server.complaints).toEqual([]);

  const folder = mkdtempSync(join(tmpdir(), 'gaigel-removal-'));
  const restored = freshSite();
  try {
    await gaigelOutput(['backup', join(folder, 'backup')], suite.site.env);
    await gaigelOutput(['restore', join(folder, 'backup')], restored.env);
    const { url } = await restored.startServer();
    const again = client({ url, token: ann.token });
    await showsAgain(before, ann.id, url);
    expect(await again.imports.add([records[6]])).toMatchObject([{ status: 'refused' }]);
    expect(await again.blocks.list()).toMatchObject([{ playerId: bob.id }]);
    await again.imports.remove([ownId]);
  } finally {
    await restored.cleanUp();
    rmSync(folder, { recursive: true });
  }
});
