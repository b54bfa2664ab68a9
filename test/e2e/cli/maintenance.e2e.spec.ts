import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { holdsAny, tableOf } from '../../support/read-models/maintenance';
import { openRig, type Rig } from '../../support/read-models/rig';
import { until } from '../../support/until';
import { runGaigel, spawnGaigel } from '../../support/gaigel';
import { TestServer } from '../../support/server';

const GATES = { name: 'generation_gates', scope: 'public' as const, indexes: [] };
const HANDS = { ...GATES, name: 'hands' };

let rig: Rig;
let server: TestServer;
let env: Record<string, string>;

beforeAll(async () => {
  rig = await openRig();
  env = { ...rig.env, TMPDIR: await mkdtemp(join(tmpdir(), 'gaigel-test-')) };
  await rig.appendTables(tableOf('a', 3).close());
  server = await new TestServer({ ...rig.env, HOST: '127.0.0.1' }).start();
  await rig.caughtUp();
});

afterAll(async () => {
  await server.stop('SIGKILL');
  await rig.close();
  await rm(env.TMPDIR!, { recursive: true });
});

async function answer() {
  const response = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      query: '{ hands: finishedHands(first: 10) { edges { cursor node { id points } } } }',
    }),
  });
  return ((await response.json()) as any).data.hands.edges;
}

it('catches a tampered document, outlives a killed rebuild, and is mended by the next', async () => {
  const sound = await answer();
  expect(sound).toHaveLength(3);
  const [hand] = await rig.documents('hands');
  await rig.store.commit([
    { kind: 'put', collection: HANDS, document: { ...hand, points: hand.points.with(0, 999) } },
  ]);
  const tampered = await answer();
  expect(tampered).not.toEqual(sound);

  const caught = await runGaigel(['audit'], { env });
  expect(caught.stdout).toContain('hands: "a-hand-1" differs in points.0.\n');
  expect(caught.stderr).toContain('Comparing documents');
  expect(caught.code).toBe(1);

  // While the gate is held, the rebuild cannot get as far as the switch.
  const gate = (heldUntil: number) => ({ _id: '0', writeId: 'test', writtenAt: 0, heldUntil });
  await rig.rawStore.commit([{ kind: 'put', collection: GATES, document: gate(Date.now() + 600_000) }]);
  const { child, exited } = spawnGaigel(['rebuild'], env);
  await until(() => holdsAny(rig, 'hands_g1')).finally(() => child.kill('SIGKILL'));
  await exited;
  await rig.rawStore.commit([{ kind: 'put', collection: GATES, document: gate(0) }]);
  expect(await answer()).toEqual(tampered);

  expect(await runGaigel(['rebuild'], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Generation 2 serves now.'),
    stderr: expect.stringContaining('Projecting the log'),
  });
  expect(await answer()).toEqual(sound);
  expect(await holdsAny(rig, 'hands_g1')).toBe(false);

  const clean = await runGaigel(['audit', '--json'], { env });
  expect(JSON.parse(clean.stdout)).toMatchObject({ agrees: true, handsRefereed: 3, dealsVerified: 3 });
  expect(clean.code).toBe(0);
  expect(await readdir(env.TMPDIR!)).toEqual([]);
});
