import type { ConnectionState } from '@gaigel/client';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../shared/language/texts';
import styles from './shell.module.css';
import { useStore } from '../shared/store';
import { client } from '../shared/session/client';

const connection = {
  get: (): ConnectionState => client.state,
  subscribe: (listener: () => void): (() => void) => client.onStateChange(listener),
};

const holdUp = {
  get: (): boolean => client.isHeldUp,
  subscribe: (listener: () => void): (() => void) => client.onHeldUpChange(listener),
};

function useIsHeldUp(): boolean {
  return useStore(holdUp);
}

function useConnection(): ConnectionState {
  return useStore(connection);
}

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
