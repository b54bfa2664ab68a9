import type { Replay, ReplayState, TableEvent } from '@gaigel/client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { client } from '../../shared/session/client';

export interface Moment {
  event: TableEvent;
  state: ReplayState;
}

export interface SeenReplay {
  hand: Replay;
  /** The seat whose view this is, or null with all cards open. */
  seat: number | null;
  moments: Moment[];
}

/** Tells whether a player made a move at this moment. Only the events of moves have the field `standIn`. */
export function isMove({ event }: Moment): boolean {
  return 'standIn' in event && !('automatic' in event && event.automatic);
}

async function load(id: string, wanted: number | null): Promise<SeenReplay> {
  const open = await client.archive.replay(id, { wait: true });
  const seat = wanted !== null && wanted in open.occupants ? wanted : undefined;
  const [hand, states] = await Promise.all([
    seat === undefined ? open : client.archive.replay(id, { seat }),
    client.archive.states(id, { seat }),
  ]);
  const byStep = new Map(hand.events.map((event) => [Number(event.cursor), event]));
  return {
    hand,
    seat: seat ?? null,
    moments: states.map((state) => ({ state, event: byStep.get(state.step)! })),
  };
}

/** Loads a replay as one seat saw it. Null, or a seat that the hand does not have, opens all cards. */
export function useReplay(id: string, seat: number | null): UseQueryResult<SeenReplay> {
  return useQuery({
    queryKey: ['replay', id, seat],
    queryFn: () => load(id, seat),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}
