import { OPTION_NAMES } from '@gaigel/rules';
import { type Collection, type DocumentStore, type Filter, QueryTooSlowError } from '@gaigel/store';
import { Deadline } from './query-limits';
import { FACTS_BY_PLAYER, FACTS_BY_TIME } from './documents';
import type { Facts, Population } from './facts';
import type { Selection } from './selection';

export const SCAN_LIMIT_MS = 5000;
const FACTS_PER_READ = 250;

export interface Scan<Document extends Facts> {
  collection: Collection<Document>;
  selection: Selection;
  /** This is called for the documents of each population, newest first, and returns whether the document counted. */
  visit: (facts: Document) => boolean;
  /** The scan of a population stops once this many of its documents have counted. */
  enough?: number;
}

/** Reads facts along an index, for the questions that no stored total answers. */
export class Scanner {
  constructor(
    private readonly store: DocumentStore,
    private readonly limitMs: number,
  ) {}

  /** Scans that run at once take turns page by page. */
  async scan<Document extends Facts>(scan: Scan<Document>): Promise<void> {
    const deadline = new Deadline(this.limitMs);
    try {
      for (const population of scan.selection.populations) await this.read(scan, population, deadline);
    } catch (error) {
      throw error instanceof QueryTooSlowError ? deadline.refusal() : error;
    }
  }

  private async read<Document extends Facts>(
    { collection, selection, visit, enough = Infinity }: Scan<Document>,
    population: Population,
    deadline: Deadline,
  ): Promise<void> {
    const { from, until } = selection.narrowing;
    const limit = Math.min(enough, FACTS_PER_READ);
    let before = until?.toISOString();
    for (let counted = 0; ;) {
      const page = await this.store.find(collection, {
        where: { ...conditionsOf(selection), population, sortKey: { gte: from?.toISOString(), lt: before } },
        sort: { field: 'sortKey', direction: 'desc' },
        index: selection.playerId === null ? FACTS_BY_TIME : FACTS_BY_PLAYER,
        limit,
        timeoutMs: deadline.remainingMs(),
      });
      for (const facts of page) if (visit(facts) && ++counted >= enough) return;
      if (page.length < limit) return;
      before = page.at(-1)!.sortKey;
      await deadline.nextStep();
    }
  }
}

function conditionsOf({ playerId, narrowing }: Selection): Filter {
  const where: Filter = playerId === null ? {} : { playerIds: { contains: playerId } };
  for (const name of ['preset', 'trumps', 'opening'] as const) {
    if (narrowing[name] !== undefined) where[name] = narrowing[name];
  }
  for (const name of OPTION_NAMES) {
    if (narrowing[name] !== undefined) where[`options.${name}`] = narrowing[name];
  }
  return where;
}
