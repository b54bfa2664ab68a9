import { useSearchParams } from 'wouter';
import { useMe } from '../../shared/session/session';

/** Returns a function that picks the seat which the address names, or else the viewer's own, or else the first. */
export function useSeat(): (occupants: { playerId: string | null }[]) => number {
  const named = useSearchParams()[0].get('seat');
  const myId = useMe()?.id;
  return (occupants) => {
    const seats = [
      occupants.findIndex((_, seat) => String(seat) === named),
      occupants.findIndex(({ playerId }) => playerId === myId),
    ];
    return seats.find((seat) => seat >= 0) ?? 0;
  };
}
