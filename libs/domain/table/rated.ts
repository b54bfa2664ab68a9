import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Occupant } from './events';
import { playerIdOf } from './occupant';
import type { TableSettings } from './settings';
import type { Table } from './table';

/** Without a short clock, a loser could stall until the table expires or the winner gives up. */
export const RATED_CLOCK_SECONDS = { default: 60, max: 120 } as const;

export const RATED_DEFAULTS = { onLeave: 'concede', clockSeconds: RATED_CLOCK_SECONDS.default } as const;

interface Account {
  isRegistered?: boolean;
}

export function ratedSettingsRefusal({
  rated,
  visibility,
  onLeave,
  clockSeconds,
}: TableSettings): Refusal | undefined {
  if (!rated) return undefined;
  if (visibility !== 'public')
    return invalidInput('visibility', 'A rated table must be public.', 'RATED_MUST_BE_PUBLIC');
  if (onLeave !== 'concede')
    return invalidInput('onLeave', 'At a rated table, onLeave must be concede.', 'RATED_MUST_CONCEDE');
  if (clockSeconds !== null && clockSeconds <= RATED_CLOCK_SECONDS.max) return undefined;
  return invalidInput(
    'clockSeconds',
    `A rated table needs a clock of at most ${RATED_CLOCK_SECONDS.max} seconds.`,
    'RATED_NEEDS_CLOCK',
  );
}

export function unregisteredRefusal(
  { rated }: Pick<TableSettings, 'rated'>,
  { isRegistered }: Account,
): Refusal | undefined {
  if (!rated || isRegistered) return undefined;
  return new Refusal(
    'FORBIDDEN',
    'Only registered players may sit at a rated table. Register, and use the new token.',
    { reason: 'RATED_NEEDS_ACCOUNT' },
  );
}

export function ratedCompanyRefusal(
  { rated }: TableSettings,
  seats: readonly (Occupant | null)[],
): Refusal | undefined {
  if (!rated) return undefined;
  const areBots = new Set<boolean>();
  for (const occupant of seats) {
    if (occupant?.kind === 'houseBot')
      return new Refusal('FORBIDDEN', 'A house bot cannot sit at a rated table.', {
        reason: 'RATED_NO_HOUSE_BOTS',
      });
    if (occupant) areBots.add(occupant.isBot);
  }
  if (areBots.size < 2) return undefined;
  return new Refusal(
    'FORBIDDEN',
    'People and bot accounts are rated apart, so they cannot share a rated table.',
    { reason: 'RATED_PEOPLE_OR_BOTS' },
  );
}

/** Refuses to make a table rated while others sit at it. They sat down for a friendly match, and may be guests. */
export function turningRatedRefusal(
  { settings, seats, hostId }: Table,
  host: Account,
  wanted: TableSettings,
): Refusal | undefined {
  if (settings.rated || !wanted.rated) return undefined;
  const taken = seats.filter((occupant) => occupant !== null);
  if (taken.some((occupant) => playerIdOf(occupant) !== hostId))
    return invalidInput(
      'rated',
      'A table can turn rated only while nobody but its host sits at it.',
      'RATED_WITH_OTHERS_SEATED',
    );
  return taken.length > 0 ? unregisteredRefusal(wanted, host) : undefined;
}
