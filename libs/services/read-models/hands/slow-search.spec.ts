import { jest } from '@jest/globals';
import { createLogger } from '@gaigel/runtime';
import { Archive } from '../archive';
import { Matches } from '../matches/matches';
import { SEARCH_TIME_LIMIT_MS } from './search';
import { type DocumentStore, type Query, QueryTooSlowError } from '@gaigel/store';
import { errorFormatter } from '../../../../apps/server/src/transport/graphql/errors';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';

// The store's own contract tests check that it keeps to a time limit.

const REFUSED = {
  extensions: { code: 'LIMIT_EXCEEDED', reason: 'QUERY_TOO_SLOW' },
  message: new QueryTooSlowError(SEARCH_TIME_LIMIT_MS).message,
};
let rig: Rig;

const storeWith = (find: DocumentStore['find']): DocumentStore =>
  Object.assign(Object.create(rig.store), { find });
const asTold = (error: unknown) =>
  errorFormatter(createLogger({ logLevel: 'silent' }), { refused: () => undefined })({ message: '' }, error);

beforeAll(async () => {
  rig = await openRig();
  const projector = await rig.startProjector();
  await rig.appendTables(new ScriptedTable('secret', ['ann', 'bob'], { visibility: 'private' }).play(3));
  await rig.caughtUp();
  await projector.stop();
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => rig.close());

it('tells of a read that ran out of time as LIMIT_EXCEEDED', async () => {
  const store = storeWith((_, { timeoutMs }: Query) => Promise.reject(new QueryTooSlowError(timeoutMs!)));
  const search = { viewerId: null, first: 20 };
  expect(await new Archive(store).hands(search).catch(asTold)).toMatchObject(REFUSED);
  expect(await new Matches(store).search(search).catch(asTold)).toMatchObject(REFUSED);
});

it('has one limit for all the reads of a search that filters hands', async () => {
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  const store = storeWith((collection, query) =>
    rig.store.find(collection, query).finally(() => clock.mockReturnValue(SEARCH_TIME_LIMIT_MS)),
  );
  const search = { viewerId: null, matchId: 'secret-match', first: 1 };
  expect(await new Archive(store).hands(search).catch(asTold)).toMatchObject(REFUSED);
});
