import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '@gaigel/refusal';
import { type DocumentStore, QueryTooSlowError } from '@gaigel/store';
import { DECISION_STATS, type DecisionTotals } from './documents';
import type { DecisionQuestion } from './question';
import { hasOptions, houseIdOf, PLAIN_RULES, plainIdOf } from './rule-sets';

/** The time limit of a question about house rules, which reads one total for each set of them that was played. */
export const RULE_SETS_TIMEOUT_MS = 2000;
const RULE_SETS_PER_READ = 250;

/** The totals of the rules that a question asks for. No hand is in two of them. */
export async function readTotals(
  store: DocumentStore,
  { kind, preset, options = {} }: DecisionQuestion,
  timeoutMs: number,
): Promise<DecisionTotals[]> {
  const { players, ...houseRules } = options;
  const tables = PLAIN_RULES.filter(
    (plain) =>
      (preset === undefined || plain.preset === preset) &&
      (players === undefined || plain.options.players === players),
  );
  const withIds = async (ids: string[]): Promise<DecisionTotals[]> =>
    ids.length > 0 ? store.find(DECISION_STATS, { where: { _id: { in: ids } } }) : [];

  if (Object.keys(houseRules).length === 0)
    return withIds(tables.flatMap((plain) => [plainIdOf(kind, plain), houseIdOf(kind, plain)]));

  const deadline = performance.now() + timeoutMs;
  const fitting = tables.filter((plain) => hasOptions(plainIdOf(kind, plain), plain, houseRules));
  try {
    const found = await Promise.all([
      withIds(fitting.map((plain) => plainIdOf(kind, plain))),
      ...tables.map((plain) =>
        readRuleSets(store, houseIdOf(kind, plain), (id) => hasOptions(id, plain, houseRules), deadline),
      ),
    ]);
    return found.flat();
  } catch (error) {
    if (!(error instanceof QueryTooSlowError)) throw error;
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `The sets of house rules that were played could not be read within ${timeoutMs / 1000} seconds. ` +
        'Name a preset and a table size, or ask without house rules.',
      { reason: 'TOO_MANY_RULE_SETS' },
    );
  }
}

/**
 * Reads the totals of each set of house rules, in pages. Their number has no limit, or one player could make these
 * questions fail for everybody by trying enough house rules.
 */
async function readRuleSets(
  store: DocumentStore,
  houseId: string,
  isWanted: (id: string) => boolean,
  deadline: number,
): Promise<DecisionTotals[]> {
  const wanted: DecisionTotals[] = [];
  for (let after = `${houseId}/`; ;) {
    const timeoutMs = Math.ceil(deadline - performance.now());
    if (timeoutMs <= 0) throw new QueryTooSlowError(0);
    const page = await store.find(DECISION_STATS, {
      // "0" is the character after the slash.
      where: { _id: { gt: after, lt: `${houseId}0` } },
      sort: { field: '_id', direction: 'asc' },
      limit: RULE_SETS_PER_READ,
      timeoutMs,
    });
    wanted.push(...page.filter(({ _id }) => isWanted(_id)));
    if (page.length < RULE_SETS_PER_READ) return wanted;
    after = page.at(-1)!._id;
    await nextTurn();
  }
}
