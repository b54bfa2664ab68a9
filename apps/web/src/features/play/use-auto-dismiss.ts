import type { TableView } from '@gaigel/client';
import { useEffect, useState } from 'react';
import type { Scene } from './stage';

const READING_MS = 8000;

/** A player who is alone among bots with no clock may take their time, but not in a tournament. */
export function hasTimeToSpare({ seats, mySeat, settings, tournament }: TableView): boolean {
  const players = seats.filter(({ occupant }) => occupant?.playerId);
  return mySeat !== null && players.length === 1 && settings.clockSeconds === null && tournament === null;
}

/** Tells whether an open sheet holds others up. */
function holdsOthersUp({ view }: Scene): boolean {
  const goesOn = view.phase === 'playing' || (view.phase === 'cutting' && view.awaitedSeat === view.mySeat);
  return view.tournament !== null || (goesOn && !hasTimeToSpare(view));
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
