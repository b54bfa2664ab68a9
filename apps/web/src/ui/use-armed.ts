import { useEffect, useState } from 'react';

const ARMED_AFTER_MS = 500;

/** False at first. A new button may appear under the finger that brought it up, whose second tap is no answer. */
export function useArmed(): boolean {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return isArmed;
}
