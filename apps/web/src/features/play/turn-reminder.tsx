import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { Clock } from './clock';
import type { Scene } from './stage';
import styles from './turn-reminder.module.css';

const TEXTS = defineTexts({ en: { running: 'Your clock is running' }, de: { running: 'Deine Zeit läuft' } });

/** Shows the player's running clock in a sheet or a dialog that hides the clock on the board. */
export function TurnReminder({ scene }: { scene: Scene }): ReactNode {
  const { running } = useTexts(TEXTS);
  const { deadline } = scene.view;
  if (!scene.isClockRunning || deadline === null) return null;
  return (
    <p className={styles.reminder}>
      <span role="status">{running}</span> <Clock key={deadline} scene={scene} deadline={deadline} />
    </p>
  );
}
