import { join } from 'node:path';
import type { ScorePadInput } from '@gaigel/client';
import { MAX_PAD_HANDS, type PadHand, padIdOf } from '@gaigel/score-pads';
import { inputOf } from '../../../apps/web/src/features/score-pads/sheets';
import { PAD_IDLE_MS, PADS } from '../../../libs/services/play/score-pads/documents';
import { PadRepository } from '../../../libs/services/play/score-pads/pad-repository';
import { onCluster } from '../../support/deployment';
import { gaigelOutput } from '../../support/gaigel';
import { moderationRig } from '../../support/moderation-rig';
import { openSiteStorage, storageForSuite } from '../../support/open-storage';
import { sheetWith, wonBy } from '../../support/score-pads';
import { freshSite, serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const PER_ADDRESS = 4;

const suite = serverForSuite({ GAIGEL_SCORE_PADS_PER_ADDRESS: String(PER_ADDRESS) });
const storage = storageForSuite(suite);
const { client, gaigel, guest, moderator } = moderationRig(suite);

const input = (hands: PadHand[] = []) => inputOf(sheetWith(hands));
const stored = (name = 'score_pads') => storage.documents('private', name);
const refusalOf = (request: Promise<unknown>) =>
  request.then(
    () => 'accepted',
    (error) => error.reason ?? error.code,
  );

/** On SQLite only one server can run, so it stands for both. */
let otherUrl: string;
beforeAll(async () => {
  otherUrl = onCluster ? (await suite.site.startServer()).url : suite.url;
});

async function shared(sheet: ScorePadInput = input()) {
  const pads = client().scorePads;
  const secret = pads.newSecret();
  return { pads, secret, ...(await pads.share(secret, sheet)) };
}

async function age(id: string, ms: number) {
  const document = (await storage.store.get(PADS, id))!;
  const aged = { ...document, changedAt: document.changedAt - ms };
  await storage.store.commit([{ kind: 'put', collection: PADS, document: aged }]);
}

afterEach(async () => {
  const repository = new PadRepository(storage.store);
  for (const document of await stored()) await repository.remove(document);
  expect(await stored('score_pad_totals')).toMatchObject([{ pads: 0 }]);
  expect(suite.server.complaints).toEqual([]);
});

it('shows each change at another node, with no account, no secret and nothing in the log', async () => {
  const accounts = await stored('players');
  const { pads, secret, id, link } = await shared({ ...input(), names: [' Rösle ', '<b>B</b>', 'C', 'D'] });
  expect(link).toBe(`/pad/${padIdOf(secret)}`);
  const watched = await client({ url: otherUrl }).scorePads.follow(id);
  expect(watched.value.names).toEqual(['Rösle', '<b>B</b>', 'C', 'D']);

  const saved = await pads.save(secret, 1, {
    ...input([wonBy(0, true), wonBy(1)]),
    names: watched.value.names,
  });
  expect(await watched.until(({ revision }) => revision === 2)).toEqual(saved);
  expect(saved.matches).toEqual([
    { hands: [wonBy(0, true), wonBy(1)], standing: { scores: [1, 2], pool: 2 }, winner: null, dealer: 1 },
  ]);
  expect(await storage.rawLog()).not.toContain('Rösle');
  expect(JSON.stringify([await stored(), await stored('score_pad_holders')])).not.toMatch(
    new RegExp(`${secret}|127\\.0\\.0\\.1`),
  );
  expect(suite.server.logs).not.toMatch(new RegExp(`${secret}|Rösle`));
  expect(await stored('players')).toEqual(accounts);

  await pads.delete(secret);
  await pads.delete(secret);
  expect((await watched.ended)?.code).toBe('NOT_FOUND');
  expect([await stored(), await stored('score_pad_holders')]).toEqual([[], []]);
});

it('lets only the secret write, and neither a repeat nor a late request change the sheet', async () => {
  const { pads, secret, id } = await shared();
  expect(await refusalOf(pads.save(id, 1, input([wonBy(1)])))).toBe('INVALID_INPUT');
  expect(await refusalOf(pads.save(pads.newSecret(), 1, input([wonBy(1)])))).toBe('NOT_FOUND');
  await pads.delete(pads.newSecret());

  const first = await pads.save(secret, 1, input([wonBy(0)]));
  expect(await pads.save(secret, 1, input([wonBy(0)]))).toEqual(first);
  expect(await pads.share(secret, input())).toEqual(first);
  expect(await refusalOf(pads.save(secret, 1, input()))).toBe('SCORE_PAD_CHANGED');

  const rivals = [pads, client({ url: otherUrl }).scorePads].map((each, side) =>
    refusalOf(each.save(secret, 2, input([wonBy(0), wonBy(side)]))),
  );
  const outcomes = await Promise.all(rivals);
  expect(outcomes.toSorted()).toEqual(['SCORE_PAD_CHANGED', 'accepted']);
  expect((await pads.get(id)).matches[0]!.hands).toEqual([wonBy(0), wonBy(outcomes.indexOf('accepted'))]);
});

it('takes and shows the largest pad, and refuses what no pad can hold', async () => {
  const hands = Array(10).fill({ ranking: [2, 0, 1], isDouble: false, blanks: 1 });
  const matches = Array(MAX_PAD_HANDS / 10).fill({ hands });
  const largest = { names: ['🂡'.repeat(24), 'B', 'C'], format: { hands: 10 }, firstDealer: 0, matches };
  const { pads, secret, id } = await shared(largest);
  expect((await pads.follow(id)).value).toMatchObject({ names: largest.names, matches });
  expect(JSON.stringify(await stored()).length).toBeLessThan(4000);

  const refused: [Partial<ScorePadInput>, string][] = [
    [{ matches: [...matches, { hands: [] }] }, 'SCORE_PAD_FULL'],
    [{ names: ['x'.repeat(25), 'B', 'C'] }, 'TEXT_TOO_LONG'],
    [{ names: [' ', 'B', 'C'] }, 'TEXT_EMPTY'],
    [{ names: ['A\u202e', 'B', 'C'] }, 'TEXT_HIDDEN_CHARACTER'],
    [{ format: { deckel: 5 } }, 'FORMAT_NOT_FOR_THREE'],
  ];
  for (const [change, reason] of refused)
    expect(await refusalOf(pads.save(secret, 1, { ...largest, ...change }))).toBe(reason);
  expect((await pads.get(id)).revision).toBe(1);
});

it('holds an address to its quota when it shares at two nodes at once, and makes room on a deletion', async () => {
  const nodes = [client().scorePads, client({ url: otherUrl }).scorePads];
  const secrets = Array.from({ length: 10 }, () => nodes[0]!.newSecret());
  const outcomes = await Promise.all(
    secrets.map((secret, index) => refusalOf(nodes[index % 2]!.share(secret, input()))),
  );
  expect(outcomes.filter((outcome) => outcome !== 'TOO_MANY_SCORE_PADS_FROM_ADDRESS')).toEqual(
    Array(PER_ADDRESS).fill('accepted'),
  );
  const held = secrets[outcomes.indexOf('accepted')]!;
  await nodes[0]!.save(held, 1, input([wonBy(0)]));
  await Promise.all(nodes.map((node) => node.delete(held)));
  expect(await stored('score_pad_totals')).toMatchObject([{ pads: PER_ADDRESS - 1 }]);
  await shared();
  expect(await refusalOf(shared())).toBe('TOO_MANY_SCORE_PADS_FROM_ADDRESS');
});

it('lets a moderator take a reported pad down, whatever its keeper does', async () => {
  const rude = { ...input(), names: ['Seggl', 'Bachel', 'C', 'D'] };
  const { pads, secret, id } = await shared(rude);
  const watched = await client({ url: otherUrl }).scorePads.follow(id);
  const reporter = (await guest()).moderation;
  const { report } = await reporter.reportScorePad(id, { comment: 'Insults' });
  expect((await reporter.reportScorePad(id)).isNew).toBe(false);
  await pads.save(secret, 1, input());
  const second = await reporter.reportScorePad(id);
  expect(second.isNew).toBe(true);
  expect(await moderator().report(report.id)).toMatchObject({
    kind: 'scorePad',
    scorePadId: id,
    scorePadNames: rude.names,
    player: null,
  });

  expect(await refusalOf(reporter.removeScorePad(id, 'Mine'))).toBe('NOT_MODERATOR');
  expect(await moderator().removeScorePad(id, 'Insults')).toMatchObject({
    scorePadId: id,
    isConfirmed: true,
  });
  expect((await moderator().reports()).nodes).toEqual([]);
  expect((await watched.ended)?.code).toBe('NOT_FOUND');
  expect(JSON.stringify(await stored())).not.toContain('Anna');
  await pads.delete(secret);
  const attempts = [
    pads.save(secret, 3, rude),
    pads.share(secret, rude),
    pads.get(id),
    reporter.reportScorePad(id),
  ];
  expect(await Promise.all(attempts.map(refusalOf))).toEqual([
    'SCORE_PAD_TAKEN_DOWN',
    'SCORE_PAD_TAKEN_DOWN',
    'NOT_FOUND',
    'NOT_FOUND',
  ]);
});

it('restores pads from a backup, which count against the quota of the server, and limits the rate', async () => {
  const { secret, id, pads } = await shared();
  const saved = await pads.save(secret, 1, input([wonBy(1, true)]));
  const file = join(suite.site.env.GAIGEL_DATA_DIR!, 'pads.backup');
  await gaigel('backup', file);

  const site = freshSite({
    GAIGEL_SCORE_PADS_PER_SERVER: '1',
    GAIGEL_RATES: 'true',
    GAIGEL_RATE_SCORE_PADS: '2/3600',
  });
  try {
    await gaigelOutput(['restore', file], site.env);
    const restored = client({ url: (await site.startServer()).url }).scorePads;
    expect(await restored.get(id)).toEqual(saved);
    expect((await restored.save(secret, 2, input())).revision).toBe(3);
    expect(await refusalOf(restored.share(restored.newSecret(), input()))).toBe('TOO_MANY_SCORE_PADS');
    expect(await refusalOf(restored.save(secret, 3, input([wonBy(0)])))).toBe('RATE_LIMITED');
    const copy = await openSiteStorage(site.env);
    expect(await copy.documents('private', 'score_pad_holders').finally(() => copy.close())).toEqual([]);
  } finally {
    await site.cleanUp();
  }
});

it('hides an idle pad at once and deletes it in time, and gives its link back to its keeper', async () => {
  const [idle, revived, used] = [await shared(), await shared(), await shared()];
  const { pads } = idle;
  await age(used.id, PAD_IDLE_MS - 3_600_000);
  const { expiresAt } = await pads.save(used.secret, 1, input([wonBy(0)]));
  expect(Date.parse(expiresAt)).toBeGreaterThanOrEqual(Date.parse(used.expiresAt));

  for (const { id } of [idle, revived]) await age(id, PAD_IDLE_MS);
  expect(await refusalOf(pads.get(idle.id))).toBe('NOT_FOUND');
  expect(await refusalOf(pads.save(revived.secret, 1, input([wonBy(0)])))).toBe('NOT_FOUND');
  expect((await pads.share(revived.secret, input([wonBy(0)]))).link).toBe(revived.link);

  await suite.server.restart('SIGTERM');
  await until(async () => (await stored()).length === 2);
  for (const name of ['score_pads', 'score_pad_holders'])
    expect((await stored(name)).map(({ _id }) => _id)).toEqual([revived.id, used.id].sort());
});
