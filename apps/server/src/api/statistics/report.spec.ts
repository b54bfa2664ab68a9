import { MAX_ROWS } from '@gaigel/read-models';
import type { StatisticsReads } from './reads';
import { withinRowBudget } from './report';

it("adds up the rows of one operation's lists, and not those of another", async () => {
  const [one, other] = [{}, {}] as [StatisticsReads, StatisticsReads];
  const rows = (length: number) => Promise.resolve(new Array(length));
  await withinRowBudget(one, rows(MAX_ROWS));
  await expect(withinRowBudget(one, rows(1))).rejects.toMatchObject({ details: { reason: 'TOO_MANY_ROWS' } });
  expect(await withinRowBudget(other, rows(1))).toHaveLength(1);
});
