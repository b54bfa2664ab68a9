import clsx from 'clsx';
import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './controls.module.css';
import type { Scene } from './stage';

const URGENT_SECONDS = 5;

export function Clock({ scene, deadline }: { scene: Scene; deadline: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.ceil((Date.parse(deadline) - now + (scene.clockAheadMs ?? 0)) / 1000);
  const seconds = Math.max(0, Math.min(left, scene.view.settings.clockSeconds ?? left));

  return (
    <span className={clsx(styles.clock, seconds <= URGENT_SECONDS && styles.urgent)} role="timer">
      <Timer /> {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
