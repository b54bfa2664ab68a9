import type { Entry } from '@gaigel/client';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { useMe } from '../session/session';
import { PlayerName } from '../ui/player-name';
import styles from './standings.module.css';

const TEXTS = defineTexts({
  en: { you: 'you', statuses: { entered: 'not checked in', withdrawn: 'withdrawn', removed: 'removed' } },
  de: {
    you: 'du',
    statuses: { entered: 'nicht eingecheckt', withdrawn: 'ausgestiegen', removed: 'entfernt' },
  },
});

/** A line for each player, with what keeps them from being drawn. */
export function EntryNames({ entry }: { entry: Entry }): ReactNode {
  const texts = useTexts(TEXTS);
  const myId = useMe()?.id;
  return entry.players.map(({ playerId, player, status }, index) => (
    <div key={index} className={styles.name}>
      <PlayerName who={{ player }} />{' '}
      {playerId === myId && <span className={`badge screen-only ${styles.you}`}>{texts.you}</span>}{' '}
      {status !== 'checkedIn' && <span className="badge">{texts.statuses[status]}</span>}
    </div>
  ));
}
