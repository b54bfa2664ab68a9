import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Moment } from './use-replay';

const STEP_MS = 900;
const TRICK_MS = 1600;
/**
 * The address is updated with a delay, because Safari refuses a page that rewrites it at every step of a dragged
 * slider.
 */
const ADDRESS_DELAY_MS = 300;

export interface Playhead {
  index: number;
  isPlaying: boolean;
  goTo: (index: number) => void;
  toggle: () => void;
}

/**
 * Holds the position in a replay. It stores a step rather than an index, because steps are the same in every seat's
 * view.
 */
export function usePlayhead(moments: Moment[]): Playhead {
  const [search, setSearch] = useSearchParams();
  const [step, setStep] = useState(() => Number(search.get('step')));
  const [wantsToPlay, setPlaying] = useState(false);
  const last = moments.length - 1;
  const index = Math.max(
    0,
    moments.findLastIndex(({ state }) => state.step <= step),
  );
  const isPlaying = wantsToPlay && index < last;
  const moveTo = (wanted: number): void => setStep(moments[Math.max(0, Math.min(wanted, last))]!.state.step);

  const advance = useEffectEvent(() => moveTo(index + 1));
  const stayMs = moments[index]!.event.__typename === 'TrickTaken' ? TRICK_MS : STEP_MS;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => advance(), stayMs) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, index, stayMs]);

  const noteInAddress = useEffectEvent(() =>
    setSearch((before) => ({ ...Object.fromEntries(before), step: String(step) }), { replace: true }),
  );
  useEffect(() => {
    const timer = step > 0 ? setTimeout(() => noteInAddress(), ADDRESS_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [step]);

  return {
    index,
    isPlaying,
    goTo(wanted) {
      setPlaying(false);
      moveTo(wanted);
    },
    toggle() {
      if (index === last) moveTo(0);
      setPlaying(!isPlaying);
    },
  };
}
