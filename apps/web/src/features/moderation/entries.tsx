import type { ModeratedPlayer, ModerationAction } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { Quote } from '../../shared/ui/note-dialog';
import { MODERATION_TEXTS } from './moderation-texts';
import styles from './moderation.module.css';

/** Guests can share a name, so the start of the id tells them apart. */
const SHOWN_ID_LENGTH = 6;

export function Who({ player }: { player: ModeratedPlayer | null }): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  if (player === null) return <i>{texts.erased}</i>;
  const name = <bdi>{player.name}</bdi>;
  return (
    <span>
      {player.isBanned ? name : <Link href={`/player/${player.id}`}>{name}</Link>}{' '}
      <small className={styles.id} title={player.id}>
        {player.id.slice(0, SHOWN_ID_LENGTH)}
      </small>
      {player.isBanned && <span className={`badge ${styles.warning}`}>{texts.banned}</span>}
    </span>
  );
}

/** Shows which moderator acted, when and why. */
export function ActionNote({ action }: { action: ModerationAction }): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  const { dateTime } = useFormats();
  return (
    <p>
      {action.moderatorId === null ? texts.operator : <Who player={action.moderator} />}
      <span className="muted">, {dateTime(action.at)}: </span>
      {action.grounds === null ? <i>{texts.noReason}</i> : <q dir="auto">{action.grounds}</q>}
    </p>
  );
}

export function LogEntry({ action }: { action: ModerationAction }): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  const { kind, playerId, player, text, tableId, scorePadId, handId, isConfirmed } = action;
  return (
    <li className={styles.entry}>
      <p>
        <strong>{texts.done[kind]}</strong> {playerId !== null && <Who player={player} />}{' '}
        <small className={styles.id}>{tableId ?? scorePadId ?? handId}</small>{' '}
        {!isConfirmed && <span className={`badge ${styles.warning}`}>{texts.unconfirmed}</span>}
      </p>
      {text && <Quote dir="auto">{text.text}</Quote>}
      <ActionNote action={action} />
    </li>
  );
}
