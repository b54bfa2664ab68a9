import type { Review, ReviewProgress } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { describeFailure } from '../../shared/language/failures';
import { client, queries } from '../../shared/session/client';
import { useAction } from '../../shared/ui/use-action';
import { NOT_BEGUN } from './progress-bar';

export interface Reviewing {
  /** The review, which is null if there is none, and undefined until that is known. */
  review: Review | null | undefined;
  /** The progress of a requested review, or null unless one is awaited. */
  progress: ReviewProgress | null;
  problem: string | null;
  ask: () => void;
}

/** Loads a hand's stored review. A new one costs the server seconds, so it is computed only when `ask` is called. */
export function useReview(handId: string): Reviewing {
  const queryKey = ['review', handId];
  const { data, isError } = useQuery({ queryKey, queryFn: () => client.reviews.find(handId) });
  const [progress, setProgress] = useState<ReviewProgress | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const { run, isBusy } = useAction(setFailure);

  return {
    review: data ?? (isError ? null : data),
    progress: isBusy ? progress : null,
    problem: failure && describeFailure(failure),
    ask: () =>
      run(async () => {
        setFailure(null);
        setProgress(NOT_BEGUN);
        queries.setQueryData(queryKey, await client.reviews.get(handId, setProgress));
      }),
  };
}
