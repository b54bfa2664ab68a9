import { useEffect, useEffectEvent } from 'react';

/**
 * Registers keyboard shortcuts for a whole page. They are ignored in fields and dialogs, and with the browser's
 * modifier keys.
 */
export function useKeys(actions: Record<string, (event: KeyboardEvent) => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const action = actions[event.key];
    const target = event.target as Element;
    const isTaken =
      event.key === ' ' ? 'button, a, input, select, textarea, dialog' : 'input, select, textarea, dialog';
    if (!action || event.ctrlKey || event.metaKey || event.altKey || target.closest(isTaken)) return;
    event.preventDefault();
    action(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
