import { type PartRequest, REVIEW_VERSION, reviewPart } from '@gaigel/bots';
import { openStore } from '@gaigel/deployment';
import type { Archive } from '@gaigel/read-models';
import { parseHandRecord, refereeRecord } from '@gaigel/rules';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { readVectors, VECTOR_FILES } from '../../../test/rules/vectors';
import { freshDeployment } from '../../../test/support/deployment';
import { until } from '../../../test/support/until';
import { readTickets, REVIEW_COLLECTIONS, REVIEWS, SUMMARIES, TICKETS } from './documents';
import { ReviewQueue } from './queue';
import { Reviewer } from './reviewer';

const record = VECTOR_FILES.flatMap(readVectors).find(
  ({ expect, moves }) => expect.result && moves.length === 3,
);
const events = refereeRecord(parseHandRecord(record) as any).events.map((event) => ({ at: '', event }));
/** Every id names the same short hand. */
const archive = {
  handEvents: (ids: string[]) => Promise.resolve(new Map(ids.map((id) => [id, events]))),
} as unknown as Archive;

const deployment = freshDeployment();
const reviewers: Reviewer[] = [];
let store: DocumentStore;
let queue: ReviewQueue;

beforeAll(async () => {
  store = await openStore(readSettings(deployment.env));
  await store.prepare(REVIEW_COLLECTIONS);
  queue = new ReviewQueue(store, 3);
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

const stateOf = async (id: string) => (await queue.progressOf([id]))[0]!.state;
const reaches = (id: string, state: string) => until(async () => (await stateOf(id)) === state);

it('takes no more than its size from a crowd, and two reviewers do each part once', async () => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const outcomes = await Promise.all(
    [...ids, ...ids].map((id) => queue.add(id).catch((error) => error.code)),
  );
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
  await queue.add('silent');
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
  await queue.add('unlucky');
  const logged = startReviewer(() => failures-- > 0 && Promise.reject(new Error('No deal fits.')));
  await reaches('unlucky', 'failed');
  expect(logged).toEqual(['A hand could not be reviewed']);
  await queue.add('unlucky');
  reviewers[0]!.wake();
  await reaches('unlucky', 'done');
});

it("replaces an older reviewer's work when asked, and leaves a newer one's", async () => {
  const versions = { older: REVIEW_VERSION - 1, newer: REVIEW_VERSION + 1 };
  for (const [_id, version] of Object.entries(versions)) {
    const document = { _id, version, seats: [] };
    await store.commit([{ kind: 'put', collection: SUMMARIES, document }]);
  }
  expect([await stateOf('older'), (await queue.add('newer')).state]).toEqual(['none', 'done']);
  await queue.add('older');
  startReviewer();
  await reaches('older', 'done');
  expect((await store.get(REVIEWS, 'older'))!.version).toBe(REVIEW_VERSION);
});
