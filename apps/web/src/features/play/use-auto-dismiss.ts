import { useEffect, useState } from 'react';
import type { Scene } from './stage';

const READING_MS = 8000;

/**
 * Tells whether an open sheet holds others up. A player who is alone among bots with no clock may take their time, but
 * not in a tournament.
 */
function holdsOthersUp({ view }: Scene): boolean {
  const players = view.seats.filter(({ occupant }) => occupant?.playerId);
  const hasTimeToSpare = view.mySeat !== null && players.length === 1 && view.settings.clockSeconds === null;
  const goesOn = view.phase === 'playing' || (view.phase === 'cutting' && view.awaitedSeat === view.mySeat);
  return view.tournament !== null || (goesOn && !hasTimeToSpare);
}

/** Dismisses a sheet once there has been time to read it and the table goes on. */
export function useAutoDismiss(scene: Scene, sheet: 'ending' | 'umschlagen'): void {
  const [isRead, setRead] = useState(false);
  const isDue = isRead && holdsOthersUp(scene);
  const { stage } = scene;
  useEffect(() => {
    const timer = setTimeout(() => setRead(true), READING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isDue) stage.dismiss(sheet);
  }, [isDue, stage, sheet]);
}
