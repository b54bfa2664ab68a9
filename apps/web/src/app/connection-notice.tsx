import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../shared/language/texts';
import { useConnection, useIsHeldUp } from '../shared/session/use-connection';
import styles from './shell.module.css';

const TEXTS = defineTexts({
  en: { lost: 'No connection. Reconnecting …', heldUp: 'Part of the server is down. Trying again …' },
  de: {
    lost: 'Keine Verbindung. Verbinde neu …',
    heldUp: 'Ein Teil des Servers ist gestört. Versuche es weiter …',
  },
});

export function ConnectionNotice(): ReactNode {
  const texts = useTexts(TEXTS);
  const isLost = useConnection() === 'reconnecting';
  const isHeldUp = useIsHeldUp();
  return (
    <div className={styles.connection} role="status">
      {(isLost || isHeldUp) && (
        <p>
          <WifiOff /> {isLost ? texts.lost : texts.heldUp}
        </p>
      )}
    </div>
  );
}
