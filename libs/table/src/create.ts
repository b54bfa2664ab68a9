import { SEED_BYTES } from '@gaigel/fair-deal';
import { Refusal } from '@gaigel/refusal';
import { sealSeed, startMatch, takeUpHand } from './commands/match';
import { unseatedPrivateHost } from './commands/seating';
import { type Circumstances, Draft } from './draft';
import type { Occupant, PracticeOrigin, TableCreated, TableEvent, TournamentPlace } from './events';
import { tableFrom } from './evolve';
import { playerIdOf } from './occupant';
import { ratedCompanyRefusal } from './rated';
import { seatOf } from './seats';
import type { TableSettings } from './settings';
import type { Table } from './table';

const INVITE_BYTES = 12;

export interface TablePlan {
  hostId: string | null;
  settings: TableSettings;
  /** By seat, who sits there from the start. A table that is full from the start begins at once. */
  occupants: (Occupant | null)[];
  nameRef?: string | null;
  rematchOfId?: string;
  reservations?: (string | null)[];
  /** With all that had happened in the hand by then. */
  practice?: PracticeOrigin & { events: TableEvent[] };
  tournament?: TournamentPlace;
}

export function createTable(
  id: string,
  plan: TablePlan,
  circumstances: Circumstances,
): TableEvent[] | Refusal {
  const {
    hostId,
    settings,
    occupants,
    nameRef = null,
    rematchOfId = null,
    reservations = [],
    practice,
  } = plan;
  if (settings.visibility === 'private' && hostId !== null && seatOf(occupants, hostId) === null) {
    return unseatedPrivateHost();
  }
  const unfit = ratedCompanyRefusal(settings, occupants);
  if (unfit) return unfit;
  const inviteCode = circumstances.randomHex(INVITE_BYTES);
  const created: TableCreated = {
    type: 'TableCreated',
    hostId,
    settings,
    nameRef,
    inviteCode,
    rematchOfId,
    reservations,
    ...(plan.tournament && { tournament: plan.tournament }),
    ...(practice && {
      practice: {
        handId: practice.handId,
        step: practice.step,
        botSeed: circumstances.randomHex(SEED_BYTES),
      },
    }),
  };

  const draft = new Draft(tableFrom(id, created, circumstances.now), circumstances);
  if (!practice) sealSeed(draft, 1);
  occupants.forEach((occupant, seat) => {
    if (occupant) draft.emit({ type: 'SeatTaken', seat, occupant });
  });
  if (practice) takeUpHand(draft, practice.events);
  else if (!draft.table.seats.includes(null)) startMatch(draft);
  return [created, ...draft.finish()];
}

/** The same settings and house bots, with each player's seat kept for them. Whoever asks first is host. */
export function planRematch(table: Table, playerId: string): TablePlan | Refusal {
  if (table.practice) return new Refusal('FORBIDDEN', 'A practice table has no rematch. Open another.');
  if (table.tournament) return new Refusal('FORBIDDEN', "A tournament's table has no rematch.");
  if (table.phase !== 'ended')
    return new Refusal('WRONG_PHASE', 'A rematch can follow once this match has ended.');
  if (seatOf(table.seats, playerId) === null)
    return new Refusal('NOT_SEATED', 'You have no seat at this table.');
  return {
    hostId: playerId,
    settings: table.settings,
    occupants: table.seats.map((occupant) =>
      (playerIdOf(occupant) ?? playerId) === playerId ? occupant : null,
    ),
    nameRef: table.nameRef,
    rematchOfId: table.id,
    reservations: table.seats.map(playerIdOf),
  };
}
