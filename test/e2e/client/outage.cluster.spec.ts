import { startTcpProxy } from '../../support/tcp-proxy';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';
import { botMoveAt, clientRig } from '../../support/client-rig';

const site = freshSite();
const suite = { url: '' };
const rig = clientRig(suite);
let mongo: Awaited<ReturnType<typeof startTcpProxy>>;

beforeAll(async () => {
  const url = new URL((site.env as Record<string, string>).GAIGEL_MONGO_URL!);
  mongo = await startTcpProxy(Number(url.port));
  url.port = String(mongo.address.port);
  suite.url = (await site.startServer({ GAIGEL_MONGO_URL: url.href })).url;
});

afterAll(async () => {
  await site.cleanUp();
  mongo.close();
});

it('follows a table without MongoDB, and retries what needs it', async () => {
  const proxy = await rig.proxy();
  const [writer, reader] = [await rig.guest(), await rig.guest({ url: proxy.url })];
  const [theirs, mine] = await rig.deal(writer, reader);
  proxy.faults.network = 'refused';
  proxy.cutAll();
  await writer.chat.post(mine.id, 'Grüß Gott');

  mongo.faults.network = 'refused';
  mongo.cutAll();
  proxy.faults.network = 'up';
  const line = await until(() => mine.events.find(({ __typename }) => __typename === 'ChatPosted'));
  expect(line).toMatchObject({ playerId: writer.id, text: null });
  await theirs.move(botMoveAt(theirs)!);
  await mine.until(({ awaitedSeat }) => awaitedSeat === 1);

  const sent = (operation: string) => Buffer.concat(proxy.requests).toString().split(operation).length - 1;
  const retried = Promise.all([reader.chat.lines(mine.id), reader.chat.post(mine.id, 'Ade')]);
  await until(() => sent('query ChatLines') > 1 && sent('mutation Chat') > 1);
  expect(reader.isHeldUp).toBe(true);
  mongo.faults.network = 'up';
  await retried;
  expect(reader.isHeldUp).toBe(false);

  expect((await writer.chat.lines(mine.id)).map(({ text }) => text)).toEqual(['Grüß Gott', 'Ade']);
});
