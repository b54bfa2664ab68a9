import { useEffect, useState } from 'react';

const SETTLE_MS = 800;

/**
 * Returns false for a moment after the settings on the screen have changed, so that a tap that was already on its way
 * does not agree to the new ones. With `isNew`, their first appearance counts as a change.
 */
export function useSettled(settingsDigest: string, { isNew = false } = {}): boolean {
  const [noticed, setNoticed] = useState(isNew ? null : settingsDigest);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(settingsDigest), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [settingsDigest]);
  return noticed === settingsDigest;
}
