import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Caller, moveInput } from '../../../test/support/api';
import { botMove, Company } from '../../../test/support/company';
import { until } from '../../../test/support/until';
import { runChaos } from './run';
import { setStage, type Stage } from './stage';

const folder = mkdtempSync(join(tmpdir(), 'gaigel-chaos-'));
const cleanUps: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })];
let stage: Stage;

beforeAll(
  async () => void (stage = await setStage(folder, 1, (cleanUp) => cleanUps.unshift(cleanUp))),
  600_000,
);
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

it('reads the archive without Kafka, plays without MongoDB, says what is unavailable, and recovers', async () => {
  const company = await Company.deal(stage.url, { rules: { players: 2 } });
  const { host, tableId } = company;
  const { hand } = await company.finishHand();
  const archiveError = () => host.errorOf(`{ finishedHand(id: "${hand.id}", wait: true) { id } }`);
  const signUp = () => new Caller(stage.url).send('createGuest', { name: 'Late' }, '');
  await until(async () => (await archiveError()) === undefined);
  await company.step();

  const views = await company.views();
  const seat = views.findIndex((view) => botMove(view));
  const move = () => company.players[seat]!.move(views[seat], moveInput(botMove(views[seat])), 'one key');
  stage.brokerProxies[0]!.spoil('cut');
  expect(await move()).toMatchObject({ code: 'UNAVAILABLE' });
  expect(await archiveError()).toBeUndefined();
  stage.brokerProxies[0]!.mend();
  await until(async () => (await move()).cursor);
  for (const server of stage.servers) await server.untilUp();

  for (const line of stage.mongoProxies) line.spoil('cut');
  expect(
    await Promise.all([archiveError(), signUp(), host.send('chat', { tableId, text: 'Hallo' })]),
  ).toMatchObject(['UNAVAILABLE', { code: 'UNAVAILABLE' }, { code: 'UNAVAILABLE' }]);
  await company.finishHand();
  for (const line of stage.mongoProxies) line.mend();
  await until(async () => (await archiveError()) === undefined && !(await signUp()).code);
  await host.must('closeTable', { tableId });
});

it('finds nothing wrong in a short run on one broker', async () => {
  const kinds = ['killServer', 'killProjector', 'loseKafkaReplies', 'cutMongo', 'dropClients'] as const;
  const plan = { seed: 1, seconds: 12, everySeconds: 2, kinds: [...kinds], overlap: true, tables: 1 };
  const { findings, surprises, acknowledged, faults } = await runChaos(stage, plan, () => undefined);

  expect({ ...findings, surprises }).toEqual({
    lost: [],
    duplicated: [],
    forked: [],
    stuck: [],
    surprises: [],
  });
  expect(acknowledged).toBeGreaterThan(50);
  expect(faults).toBeGreaterThan(1);
}, 900_000);
