import type { ReactNode } from 'react';
import { nameSeats } from '../../game/board/lineup';
import { useTexts } from '../../shared/language/texts';
import { useMe } from '../../shared/session/session';
import type { Somebody } from '../../shared/ui/player-name';
import { LESSON_TEXTS } from './lesson-texts';

interface WhoseSeatProps {
  occupants: (Somebody & { playerId: string | null })[];
  seat: number;
}

/** A lesson says "you", so a viewer who did not play the seat is told who did. */
export function WhoseSeat({ occupants, seat }: WhoseSeatProps): ReactNode {
  const { seenAs } = useTexts(LESSON_TEXTS);
  const myId = useMe()?.id;
  if (occupants[seat]!.playerId === myId) return null;
  return <small className="muted">{seenAs(nameSeats(occupants)[seat]!.name)}</small>;
}
