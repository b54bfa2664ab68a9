import { invalidInput, Refusal } from '@gaigel/refusal';
import { memberIds, mutedBy } from '../seats';
import type { Draft } from './draft';

export const CHAT_LINES_PER_PLAYER = 500;
export const MUTES_PER_PLAYER = 100;

export function postChat(draft: Draft, playerId: string, textRef: string): Refusal | undefined {
  const { table } = draft;
  const written = table.chat.filter(
    ({ event }) => event.type === 'ChatPosted' && event.playerId === playerId,
  );
  if (written.length >= CHAT_LINES_PER_PLAYER) {
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player writes at most ${CHAT_LINES_PER_PLAYER} lines at one table.`,
      { reason: 'TOO_MANY_CHAT_LINES' },
    );
  }
  const recipientIds = memberIds(table).filter((id) => !mutedBy(table, id).includes(playerId));
  draft.emit({ type: 'ChatPosted', playerId, textRef, recipientIds });
  return undefined;
}

export function changeMute(
  draft: Draft,
  playerId: string,
  mutedId: string,
  muted: boolean,
): Refusal | undefined {
  const { table } = draft;
  if (mutedBy(table, playerId).includes(mutedId) === muted) return undefined;
  if (muted && (mutedId === playerId || !memberIds(table).includes(mutedId))) {
    return invalidInput('playerId', 'Only another player at this table can be muted.');
  }
  if (table.muteChanges.filter((change) => change.playerId === playerId).length >= MUTES_PER_PLAYER) {
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player mutes or unmutes at most ${MUTES_PER_PLAYER} times at one table.`,
      { reason: 'TOO_MANY_MUTES' },
    );
  }
  draft.emit({ type: 'MuteChanged', playerId, mutedId, muted });
  return undefined;
}
