import { textCollection } from '@gaigel/accounts';
import { Moderators } from '@gaigel/moderation';
import type { Change } from '@gaigel/store';
import { reportCollection } from '../../../libs/services/moderation/report';
import { DELETION_BATCH_SIZE, expiredChatQuery } from '../../../libs/services/moderation/retention';
import { storageForSuite } from '../../support/open-storage';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { chatOf, codeOf, moderationRig } from '../../support/moderation-rig';

const DAY_MS = 86_400_000;

const suite = serverForSuite({
  GAIGEL_CHAT_DAYS: '7',
  GAIGEL_RATES: 'true',
  GAIGEL_RATE_CHAT: 'off',
  GAIGEL_RATE_REPORTS: '5/3600',
});
const storage = storageForSuite(suite);
const { client, gaigel, gather, guest, moderator, reportLine } = moderationRig(suite);

const storedTexts = async () => (await storage.documents('private', 'texts')).map(({ text }) => text).sort();
const put = (document: any): Change => ({ kind: 'put', collection: textCollection, document });

/** Rewrites a stored text as if it had been typed so many days ago; with `isOld`, as release 0.1.0 stored it. */
async function age(text: string, days: number, isOld = false) {
  const found = (await storage.documents('private', 'texts')).find((each) => each.text === text);
  const at = new Date(Date.now() - days * DAY_MS);
  const sortKey = `${at.getTime()}-${found._id}`;
  const retentionKey = isOld ? undefined : found.retentionKey && sortKey;
  const document = { ...found, at: at.toISOString(), sortKey, retentionKey };
  await storage.store.commit([put(document)]);
  return document;
}

/** Returns enough copies of a text for several batches. */
function copiesOf(document: any) {
  return [...Array(2 * DELETION_BATCH_SIZE + 1).keys()].map((index) =>
    put({
      ...document,
      _id: `${document._id}${index}`,
      retentionKey: document.retentionKey && `${document.retentionKey}${index}`,
    }),
  );
}

it('deletes new chat after the set time unless a report on it is open, and older chat only by command', async () => {
  expect((await client().site.get()).chatDays).toBe(7);
  const [rude, ann] = [await guest(), await guest()];
  const [quiet, loud] = [await gather([rude, ann], { name: 'A name' }), await gather([rude, ann])];
  for (const text of ['expired', 'fresh', 'old']) await rude.chat.post(quiet.tableId, text);
  for (const text of ['context', 'old context', 'reported']) await rude.chat.post(loud.tableId, text);
  const { report } = await reportLine(ann, loud.tableId, 'reported', 'comment');

  await age('fresh', 6.9);
  for (const text of ['A name', 'context', 'reported', 'comment']) await age(text, 400);
  await age('old context', 400, true);
  await storage.store.commit([
    ...copiesOf(await age('expired', 7.1)),
    ...copiesOf(await age('old', 400, true)),
  ]);

  const erased = await guest();
  await new Moderators(storage.store).add(erased.id);
  await erased.account.erase();

  // A node applies the limit when it starts, and then forgets the moderators who were erased.
  await suite.server.restart('SIGTERM');
  await until(async () =>
    (await storage.documents('private', 'moderators')).every(({ _id }) => _id !== erased.id),
  );
  await until(async () => !(await storedTexts()).includes('expired'));
  expect(await chatOf(ann, quiet.tableId)).toEqual([null, 'fresh', 'old']);
  expect(await chatOf(ann, loud.tableId)).toEqual(['context', 'old context', 'reported']);

  const before = await storedTexts();
  expect(await gaigel('delete-old-chat')).toBe(
    'Chat lines to delete: 102\nKept for open reports: 1\nNothing was deleted. Run this again with --yes.\n',
  );
  expect(await storedTexts()).toEqual(before);
  expect(await gaigel('delete-old-chat', '--yes')).toBe(
    'Chat lines deleted: 102\nKept for open reports: 1\n',
  );
  expect(await storedTexts()).toEqual(['A name', 'comment', 'context', 'fresh', 'old context', 'reported']);

  // A closed report holds no line, and goes itself after 90 days.
  const recent = (await ann.moderation.reportTable(quiet.tableId, { comment: 'recent comment' })).report;
  const named = (await ann.moderation.reportName(rude.id)).report;
  for (const [{ id }, days] of [
    [report, 91],
    [named, 91],
    [recent, 89],
  ] as const) {
    await moderator().dismissReport(id, `reason`);
    const closedAt = new Date(Date.now() - days * DAY_MS).toISOString();
    const document = { ...(await storage.store.get(reportCollection, id))!, closedAt };
    await storage.store.commit([{ kind: 'put', collection: reportCollection, document }]);
  }
  await suite.server.restart('SIGTERM');
  await until(async () => (await codeOf(moderator().report(report.id))) === 'NOT_FOUND');
  expect(await storedTexts()).toEqual([
    'A name',
    'fresh',
    'old context',
    'reason',
    'reason',
    'reason',
    'recent comment',
  ]);
  expect((await moderator().reports({ closed: true })).nodes).toMatchObject([{ id: recent.id }]);
  expect(suite.server.complaints).toEqual([]);
});

it('finds expired chat along an index', async () => {
  const plan = await storage.store.explain(textCollection, expiredChatQuery(new Date(), '1'));
  expect(plan).toEqual({ index: ['retentionKey'], sorts: false });
});

it('limits the reports from one address, however many guests it makes', async () => {
  const { id } = await guest();
  const codes: string[] = [];
  for (let count = 0; count < 6; count++) codes.push(await codeOf((await guest()).moderation.reportName(id)));
  expect(codes).toEqual([...Array(5).fill('accepted'), 'RATE_LIMITED']);
});
