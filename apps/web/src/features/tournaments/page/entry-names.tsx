import type { Entry } from '@gaigel/client';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { useMe } from '../../../shared/session/session';
import { FittedName, PlayerName } from '../../../shared/ui/player-name';
import { type Entrant, entrantName, isAccountOf } from '../entries';
import styles from './standings.module.css';

const TEXTS = defineTexts({
  en: {
    you: 'you',
    notes: {
      entered: 'not checked in',
      withdrawn: 'withdrawn',
      removed: 'removed',
      mustAgree: 'yet to agree',
      notPlayed: 'did not play',
    },
  },
  de: {
    you: 'du',
    notes: {
      entered: 'nicht eingecheckt',
      withdrawn: 'ausgestiegen',
      removed: 'entfernt',
      mustAgree: 'Zustimmung fehlt',
      notPlayed: 'nicht gespielt',
    },
  },
});

type Note = keyof (typeof TEXTS)['en']['notes'];

function noteOn({ status, mustAgree, sharesPlace }: Entrant, isOver: boolean): Note | null {
  if (status === 'withdrawn' || status === 'removed') return status;
  if (isOver) return sharesPlace ? null : 'notPlayed';
  if (status === 'entered') return status;
  return mustAgree ? 'mustAgree' : null;
}

/** Shows a line for each player, with a note on what keeps them from being drawn or, at the end, from being placed. */
export function EntryNames({ entry, isOver = false }: { entry: Entry; isOver?: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  const myId = useMe()?.id;
  return entry.players.map((entrant, index) => {
    const note = noteOn(entrant, isOver);
    const { player, enteredByName } = entrant;
    const name = entrantName(entrant);
    return (
      <div key={index} className={styles.name}>
        {enteredByName ? (
          <span className="player-name">
            <FittedName name={name} />
          </span>
        ) : (
          <PlayerName who={{ player: player && { ...player, name } }} />
        )}{' '}
        {isAccountOf(entrant, myId) && <span className={`badge screen-only ${styles.you}`}>{texts.you}</span>}{' '}
        {note && <span className="badge">{texts.notes[note]}</span>}
      </div>
    );
  });
}
