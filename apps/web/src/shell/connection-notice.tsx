import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { useConnection } from '../session/use-connection';
import styles from './shell.module.css';

const TEXTS = defineTexts({
  en: { lost: 'No connection. Reconnecting …' },
  de: { lost: 'Keine Verbindung. Verbinde neu …' },
});

export function ConnectionNotice(): ReactNode {
  const texts = useTexts(TEXTS);
  const isLost = useConnection() === 'reconnecting';
  return (
    <div className={styles.connection} role="status">
      {isLost && (
        <p>
          <WifiOff /> {texts.lost}
        </p>
      )}
    </div>
  );
}
