import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Draft } from '../draft';
import { memberIds } from '../seats';

export const CHAT_LINES_PER_PLAYER = 500;

export function postChat(draft: Draft, playerId: string, textRef: string): Refusal | undefined {
  const { table } = draft;
  const written = table.chat.filter(
    ({ event }) => event.type === 'ChatPosted' && event.playerId === playerId,
  );
  if (written.length >= CHAT_LINES_PER_PLAYER) {
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player writes at most ${CHAT_LINES_PER_PLAYER} lines at one table.`,
    );
  }
  const recipientIds = memberIds(table).filter((id) => !table.mutes[id]?.includes(playerId));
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
  if ((table.mutes[playerId]?.includes(mutedId) ?? false) === muted) return undefined;
  if (muted && (mutedId === playerId || !memberIds(table).includes(mutedId))) {
    return invalidInput('playerId', 'Only another player at this table can be muted.');
  }
  draft.emit({ type: 'MuteChanged', playerId, mutedId, muted });
  return undefined;
}
