import { invalidInput } from '@gaigel/refusal';
import { type Opening, OPTION_CATALOGUE, type PresetName, type RuleOptions, type Suit } from '@gaigel/rules';
import { checkOptions, checkPeriod } from '../filter-checks';
import {
  creditedToPlayer,
  type Facts,
  type HandFacts,
  type Participant,
  type Population,
  type SeatFacts,
} from './facts';

/** What a hand must be like. A key is present only if it has a value. */
export interface Narrowing extends Partial<RuleOptions> {
  from?: Date;
  /** Exclusive. */
  until?: Date;
  preset?: PresetName;
  trumps?: Suit;
  opening?: Opening;
  position?: number;
  partnerId?: string;
  opponentId?: string;
}

export interface StatisticsFilter extends Narrowing {
  visibility?: 'public' | 'private';
  includeImported?: boolean;
  includeBotTables?: boolean;
  includeAborted?: boolean;
  includeStandIns?: boolean;
}

/** Whose hands a question is about, and which of them its asker may see. */
export interface Selection {
  /** Null for the server. */
  playerId: string | null;
  populations: Population[];
  narrowing: Narrowing;
  includeAborted: boolean;
  includeStandIns: boolean;
}

const LAST_POSITION = Math.max(...OPTION_CATALOGUE.players.values) - 1;

/** The one place that decides whether private hands count. Throws a `Refusal` at a bad filter. */
export function selectionOf(
  playerId: string | null,
  viewerId: string | null,
  filter: StatisticsFilter = {},
): Selection {
  const {
    visibility,
    includeImported = false,
    includeBotTables = playerId !== null,
    includeAborted = false,
    includeStandIns = false,
    ...narrowing
  } = filter;
  checkNarrowing(playerId, narrowing);
  const isPublic = visibility !== 'private';
  const counts: Record<Population, boolean> = {
    people: isPublic,
    bots: isPublic && includeBotTables,
    imported: isPublic && includeImported,
    private: visibility !== 'public' && playerId !== null && playerId === viewerId,
  };
  const populations = (Object.keys(counts) as Population[]).filter((population) => counts[population]);
  return { playerId, populations, narrowing, includeAborted, includeStandIns };
}

function checkNarrowing(playerId: string | null, narrowing: Narrowing): void {
  checkPeriod(narrowing);
  checkOptions(narrowing);
  const { position } = narrowing;
  if (position !== undefined && (position < 0 || position > LAST_POSITION)) {
    throw invalidInput('position', `A position is counted from forehand, from 0 to ${LAST_POSITION}.`);
  }
  for (const field of ['partnerId', 'opponentId'] as const) {
    if (playerId === null && field in narrowing) throw invalidInput(field, `\`${field}\` needs a player.`);
  }
}

/** The seats that are asked about: the player's or all, if they have the wanted company. */
export function participantsIn<Seat extends Participant>(
  { seats }: Facts<Seat>,
  { playerId, narrowing }: Selection,
): Seat[] {
  const sitsWith = (seat: Seat, otherId: string | undefined, onSameSide: boolean): boolean =>
    otherId === undefined ||
    seats.some(
      (other) => other !== seat && other.playerId === otherId && (other.side === seat.side) === onSameSide,
    );
  return seats.filter(
    (seat) =>
      (playerId === null || seat.playerId === playerId) &&
      sitsWith(seat, narrowing.partnerId, true) &&
      sitsWith(seat, narrowing.opponentId, false),
  );
}

export function seatsIn(hand: HandFacts, selection: Selection): SeatFacts[] {
  const { playerId, narrowing, includeStandIns } = selection;
  return participantsIn(hand, selection)
    .filter(({ position }) => narrowing.position === undefined || position === narrowing.position)
    .map((seat) => {
      if (includeStandIns) return { ...seat, deeds: [...seat.deeds, ...seat.standInDeeds] };
      return playerId === null ? seat : creditedToPlayer(seat);
    });
}
