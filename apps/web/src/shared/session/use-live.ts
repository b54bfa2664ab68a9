import { isFailure, type Live } from '@gaigel/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { useMe } from './session';
import type { Loadable } from '../ui/loaded';

const RETRY_MS = 3000;

export type Followed<Value extends object> = Pick<Live<Value>, 'value' | 'onChange' | 'ended' | 'stop'>;

/** Follows one of the client's live values while the component is shown, and anew for another key or player. */
export function useLive<Value extends object>(
  key: readonly unknown[],
  open: () => Promise<Followed<Value>>,
): Loadable<Value> {
  const [attempt, setAttempt] = useState(0);
  const identity = JSON.stringify([key, useMe()?.id, attempt]);
  const [state, setState] = useState<{ identity: string; data?: Value; error?: Error }>({ identity });
  const openLatest = useEffectEvent(open);

  useEffect(() => {
    const abortController = new AbortController();
    const show = (outcome: { data?: Value; error?: Error }): void => {
      if (!abortController.signal.aborted) setState({ identity, ...outcome });
    };
    async function follow(): Promise<void> {
      const live = await openLatest();
      if (abortController.signal.aborted) {
        live.stop();
        return;
      }
      abortController.signal.addEventListener('abort', () => live.stop());
      show({ data: live.value });
      live.onChange((data) => show({ data }));
      const failure = await live.ended;
      if (failure) throw failure;
    }
    follow().catch((error: unknown) => show({ error: error as Error }));
    return () => abortController.abort();
  }, [identity]);

  const { data, error = null } = state.identity === identity ? state : {};
  return { data, error, refetch: () => setAttempt(attempt + 1) };
}

/** Works like `useLive` but retries by itself, for values that the app follows where no page offers a retry button. */
export function useLiveInBackground<Value extends object>(
  key: readonly unknown[],
  open: () => Promise<Followed<Value>>,
): Loadable<Value> {
  const followed = useLive(key, open);
  const retry = useEffectEvent(followed.refetch);
  const { error } = followed;
  useEffect(() => {
    if (!error || isFailure(error, 'NOT_FOUND')) return undefined;
    const timer = setTimeout(() => retry(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return followed;
}
