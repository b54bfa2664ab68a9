import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { showFailure } from './toasts';

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  /** Use this for `aria-disabled`, which unlike `disabled` leaves the focus where it is. */
  isBusy: boolean;
}

/**
 * Runs one action at a time, so that a double tap counts once. A failure is shown as a toast unless `onError` is given.
 */
export function useAction(onError: (error: Error) => void = showFailure): Action {
  const isRunning = useRef(false);
  const { mutate, isPending } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work().finally(() => (isRunning.current = false)),
    onError: (error) => onError(error),
  });
  return {
    run(work) {
      if (isRunning.current) return;
      isRunning.current = true;
      mutate(work);
    },
    isBusy: isPending,
  };
}
