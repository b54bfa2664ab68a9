import { openLog } from '@gaigel/deployment';
import { CommitReader, CREATE_WINDOW } from '@gaigel/event-log';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import { UPCASTERS } from '@gaigel/upcasters';
import { freshDeployment } from '../../../../test/support/deployment';
import { until } from '../../../../test/support/until';
import { LogCopy } from './log-copy';

it('keeps a create accepted that repeated records have pushed out of its window', async () => {
  const deployment = freshDeployment();
  const settings = readSettings({ ...deployment.env, GAIGEL_LOG_LEVEL: 'silent' });
  const log = await openLog(settings, createLogger(settings), 1);
  const create = {
    format: 1,
    stream: 'table-a',
    version: 1,
    commitId: 'a',
    parentCommitId: null,
    commandId: 'a',
  };
  const line = (offset: number, value: string) => ({ log: 'events' as const, partition: 0, offset, value });
  try {
    const copy = new LogCopy(log);
    for (let repeated = 0; repeated < CREATE_WINDOW; repeated += 500)
      await Promise.all(Array.from({ length: 500 }, () => log.append(0, 'marker', 'not ours')));
    await copy.append([line(0, 'not ours')]);
    await copy.append([line(1, JSON.stringify({ ...create, at: '', readOffset: 0, events: [] }))]);

    const reader = new CommitReader(1, UPCASTERS);
    log.follow([0], (records) => records.forEach((record) => reader.read(record)));
    await until(() => reader.offsets[0] === CREATE_WINDOW + 2);
    expect(reader.headOf('table-a')).toBe('a');
  } finally {
    await log.close();
    await deployment.cleanUp();
  }
});
