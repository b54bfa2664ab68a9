import type { FinishedHand, LiveTotals } from '@gaigel/client';
import { useEffect, useState } from 'react';
import { client } from '../../../shared/session/client';
import type { Loadable } from '../../../shared/ui/loaded';

const HANDS_SHOWN = 6;
/** A search cannot leave out tables of bots, so the first hands to show are picked from this many. */
const HANDS_SEARCHED = 30;

export interface LivePlay {
  totals: LiveTotals;
  /** The latest hands, newest first. */
  hands: FinishedHand[];
}

function newestOf(hands: FinishedHand[]): FinishedHand[] {
  return [...new Map(hands.map((hand) => [hand.id, hand])).values()]
    .sort((one, other) => other.endedAt.localeCompare(one.endedAt))
    .slice(0, HANDS_SHOWN);
}

/** Follows the live totals and the latest hands. While paused, it keeps its data and holds no subscription. */
export function useLivePlay(includeBotTables: boolean, isPaused: boolean): Loadable<LivePlay> {
  const [attempt, setAttempt] = useState(0);
  const [totals, setTotals] = useState<LiveTotals>();
  const [hands, setHands] = useState<FinishedHand[]>([]);
  const [error, setError] = useState<Error | null>(null);

  useEffect(() => {
    if (isPaused) return;
    const abortController = new AbortController();
    const watching = { signal: abortController.signal, includeBotTables };
    const add = (...arrived: FinishedHand[]): void => setHands((known) => newestOf([...arrived, ...known]));
    Promise.all([
      client.statistics.watchTotals(setTotals, watching),
      client.statistics.watchHands(add, watching),
      client.archive
        .hands({ first: HANDS_SEARCHED, filter: { imported: false } })
        .then(({ nodes }) =>
          add(...nodes.filter(({ occupants }) => includeBotTables || occupants.some(({ isBot }) => !isBot))),
        ),
    ]).catch((failure: unknown) => {
      if (!abortController.signal.aborted) setError(failure as Error);
    });
    return () => abortController.abort();
  }, [includeBotTables, isPaused, attempt]);

  function refetch(): void {
    setError(null);
    setAttempt(attempt + 1);
  }
  return { data: totals && { totals, hands }, error, refetch };
}
