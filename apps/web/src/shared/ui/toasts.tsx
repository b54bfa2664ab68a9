import { isFailure } from '@gaigel/client';
import type { ReactNode } from 'react';
import { describeFailure } from '../language/failures';
import { createStore, useStore } from '../store';
import styles from './toasts.module.css';

const SHOWN_FOR_MS = 5000;

const toast = createStore<{ text: string } | null>(null);

export function showToast(text: string): void {
  const shown = { text };
  toast.set(shown);
  setTimeout(() => {
    if (toast.get() === shown) toast.set(null);
  }, SHOWN_FOR_MS);
}

export function hideToast(): void {
  toast.set(null);
}

/** Shows a failure as a toast. It suits a promise's `catch` or a mutation's `onError`. */
export function showFailure(error: unknown): void {
  // `STOPPED` is not shown, because the app itself has stopped the request when its page or its player went.
  if (!isFailure(error, 'STOPPED')) showToast(describeFailure(error));
}

/** A toast is a popover, because nothing else shows above an open dialog. */
function raise(element: HTMLElement | null): void {
  element?.showPopover();
}

export function Toasts(): ReactNode {
  const shown = useStore(toast);
  return (
    <div className={styles.toasts} role="alert">
      {shown && (
        <p key={shown.text} ref={raise} popover="manual">
          {shown.text}
        </p>
      )}
    </div>
  );
}
