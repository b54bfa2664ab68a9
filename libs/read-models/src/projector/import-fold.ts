import type { Commit } from '@gaigel/event-log';
import { type HandImported, importIdOf } from '@gaigel/hand-import';
import type { ArchivedOccupant, FinishedHand } from '../finished-hand';
import { outlineOf } from './hand-outline';

/** The hand that a commit imports, if it does. */
export function importedHandOf({
  stream,
  events,
  at,
}: Commit): (FinishedHand & Pick<HandImported, 'importerId'>) | null {
  const id = importIdOf(stream);
  if (id === null) return null;
  const { events: played, own, importerId } = events[0] as HandImported;
  const timed = played.map((event) => ({ at, event }));
  const outline = outlineOf(timed[0], timed.at(-1));
  const occupants = Array.from({ length: outline.options.players }, (_, seat): ArchivedOccupant =>
    own?.seat === seat
      ? { kind: 'player', playerId: own.playerId, isBot: own.isBot }
      : { kind: 'anonymous', isBot: false },
  );
  const elsewhere = {
    imported: true,
    tableId: null,
    matchId: null,
    tournamentId: null,
    handNumber: 1,
    standing: null,
    proof: null,
  };
  return {
    hand: { id, ...elsewhere, visibility: 'public', occupants, ...outline },
    events: timed,
    importerId,
  };
}
