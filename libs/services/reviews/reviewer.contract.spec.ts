import { type PartRequest, REVIEW_VERSION, reviewPart } from '@gaigel/bots';
import { openStore } from '@gaigel/deployment';
import type { Archive } from '@gaigel/read-models';
import { parseHandRecord, refereeRecord } from '@gaigel/rules';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { freshDeployment } from '../../../test/support/deployment';
import { readVectors, VECTOR_FILES } from '../../../test/support/rules/vectors';
import { until } from '../../../test/support/until';
import { readTickets, REVIEW_COLLECTIONS, REVIEWS, SUMMARIES, TICKETS } from './documents';
import { ReviewQueue } from './queue';
import { Reviewer } from './reviewer';

const record = VECTOR_FILES.flatMap(readVectors).find(
  ({ expect, moves }) => expect.result && moves.length === 3,
);
const events = refereeRecord(parseHandRecord(record) as any).events.map((event) => ({ at: '', event }));
const begun: string[] = [];
/** Every id but `removed` names the same short hand. */
const archive = {
  handEvents: (ids: string[]) => {
    begun.push(...ids);
    return Promise.resolve(new Map(ids.filter((id) => id !== 'removed').map((id) => [id, events])));
  },
} as unknown as Archive;

const deployment = freshDeployment();
const reviewers: Reviewer[] = [];
let store: DocumentStore;
let queue: ReviewQueue;

beforeAll(async () => {
  store = await openStore(readSettings(deployment.env));
  await store.prepare(REVIEW_COLLECTIONS);
  queue = new ReviewQueue(store, { queueSize: 3, perPlayer: 3 });
});
afterEach(() => Promise.all(reviewers.splice(0).map((reviewer) => reviewer.stop())));
afterAll(async () => {
  await store.close();
  await deployment.cleanUp();
});

function startReviewer(before: (request: PartRequest) => unknown = () => undefined) {
  const logged: unknown[] = [];
  const work = async (request: PartRequest) => (await before(request), reviewPart(request));
  const logger = { error: (_: unknown, message?: string) => void logged.push(message) };
  reviewers.push(new Reviewer({ store, archive, logger, samples: 20, work }));
  return logged;
}

/** Each request comes from an address of its own. */
const add = (id: string) => queue.add(id, { address: id, player: null });
const stateOf = async (id: string) => (await queue.progressOf([id]))[0]!.state;
const reaches = (id: string, state: string) => until(async () => (await stateOf(id)) === state);

it('takes no more than its size from a crowd, and two reviewers do each part once', async () => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const outcomes = await Promise.all([...ids, ...ids].map((id) => add(id).catch((error) => error.code)));
  const taken = (await readTickets(store)).map(({ _id }) => _id);
  expect([taken.length, outcomes.filter((outcome) => outcome === 'LIMIT_EXCEEDED').length]).toEqual([3, 4]);

  let parts = 0;
  startReviewer(() => parts++);
  startReviewer(() => parts++);
  for (const id of taken) await reaches(id, 'done');
  expect([parts, await readTickets(store)]).toEqual([3 * 4, []]);
});

it('takes over from a node that went silent, whose late result is dropped', async () => {
  let resume: ((value: unknown) => void) | undefined;
  let lateParts = 0;
  await add('silent');
  startReviewer(() => (lateParts++, new Promise((resolve) => (resume = resolve))));
  await until(() => resume);
  const document = { ...(await store.get(TICKETS, 'silent'))!, heldUntil: Date.now() - 1 };
  await store.commit([{ kind: 'put', collection: TICKETS, document }]);

  startReviewer();
  await reaches('silent', 'done');
  resume!(null);
  await reviewers[0]!.stop();
  expect([lateParts, await stateOf('silent')]).toEqual([1, 'done']);
});

it('reports a review that fails, and tries again when asked', async () => {
  let failures = 1;
  await add('unlucky');
  const logged = startReviewer(() => failures-- > 0 && Promise.reject(new Error('No deal fits.')));
  await reaches('unlucky', 'failed');
  expect(logged).toEqual(['A hand could not be reviewed']);
  await add('unlucky');
  reviewers[0]!.wake();
  await reaches('unlucky', 'done');
});

it("replaces an older reviewer's work when asked, and leaves a newer one's", async () => {
  const versions = { older: REVIEW_VERSION - 1, newer: REVIEW_VERSION + 1 };
  for (const [_id, version] of Object.entries(versions)) {
    const document = { _id, version, seats: [] };
    await store.commit([{ kind: 'put', collection: SUMMARIES, document }]);
  }
  expect([await stateOf('older'), (await add('newer')).state]).toEqual(['none', 'done']);
  await add('older');
  startReviewer();
  await reaches('older', 'done');
  expect((await store.get(REVIEWS, 'older'))!.version).toBe(REVIEW_VERSION);
});

it('drops the ticket of a hand that was removed, and stores nothing', async () => {
  await add('removed');
  const logged = startReviewer();
  await reaches('removed', 'none');
  expect([logged, await store.get(SUMMARIES, 'removed')]).toEqual([[], null]);
});

it('gives a player and an address only their share of the queue, also from two nodes at once', async () => {
  const nodes = [0, 1].map(() => new ReviewQueue(store, { queueSize: 10, perPlayer: 2 }));
  const takenOf = async (address: string, players: (string | null)[]) => {
    const adding = players.map((player, index) =>
      nodes[index % 2]!.add(`${address}-${player}-${index}`, { address, player }),
    );
    return (await Promise.allSettled(adding)).filter(({ status }) => status === 'fulfilled').length;
  };
  expect(await takenOf('home', Array(5).fill('ann'))).toBe(2);
  expect(await takenOf('work', ['ann'])).toBe(0);
  expect(await takenOf('farm', [...'stuvwxyz', null, null])).toBe(5);
  expect(await takenOf('inn', ['bob'])).toBe(1);
  await store.commit([{ kind: 'remove', collection: TICKETS, where: {} }]);
});

it('serves addresses in turn, and the players at one address in turn', async () => {
  const wide = new ReviewQueue(store, { queueSize: 20, perPlayer: 5 });
  const places = [];
  for (const id of [
    'hall ann 1',
    'hall ann 2',
    'hall ann 3',
    'hall ann 4',
    'hall bob 1',
    'inn cem 1',
    'inn cem 2',
  ]) {
    const [address, player] = id.split(' ') as [string, string];
    places.push((await wide.add(id, { address, player })).ahead);
  }
  expect(places).toEqual([0, 1, 2, 3, 1, 1, 3]);

  begun.length = 0;
  startReviewer();
  await reaches('hall ann 4', 'done');
  expect(begun).toEqual([
    'hall ann 1',
    'inn cem 1',
    'hall bob 1',
    'inn cem 2',
    'hall ann 2',
    'hall ann 3',
    'hall ann 4',
  ]);
});

it('takes a hand from each of a hall of 100 at once, with the default limits', async () => {
  const usual = new ReviewQueue(store, readSettings({}).reviews);
  const hall = Array.from({ length: 100 }, (_, player) => `guest ${player}`);
  const progress = await Promise.all(hall.map((player) => usual.add(player, { address: 'hall', player })));
  expect(new Set(progress.map(({ state }) => state))).toEqual(new Set(['queued']));
  expect((await usual.add('outsider', { address: 'inn', player: null })).ahead).toBe(1);
  await store.commit([{ kind: 'remove', collection: TICKETS, where: {} }]);
});
