import { useLocation } from 'wouter';
import { type Habits, useHabits } from '../../game/settings/habits';
import { ensureNamedPlayer, showFailureUnlessOfName } from '../accounts/own-name';
import { preferences } from '../../shared/preferences';
import { client } from '../../shared/session/client';
import { useAction } from '../../shared/ui/use-action';

const SHORT_MATCH = 3;

function isNewcomer(): boolean {
  return preferences().handsWithHints > 0;
}

/** Gives the id of a table whose match has begun. */
export async function startAgainstBots({ players, botLevel: level }: Habits): Promise<string> {
  await ensureNamedPlayer();
  const { tableId } = await client.tables.create({
    settings: {
      rules: { players },
      format: players === 3 ? { hands: SHORT_MATCH } : { deckel: SHORT_MATCH },
      showPoints: isNewcomer(),
      // Such matches are often left lying, and would crowd the lobby's list of those to watch.
      onlookers: false,
    },
  });
  // Following gives this device's salt, which must be there before a bot cuts for the first deal.
  const table = await client.follow(tableId);
  try {
    await Promise.all(Array.from({ length: players - 1 }, () => client.tables.seatBot(tableId, { level })));
    await client.tables.start(tableId);
  } finally {
    table.stop();
  }
  return tableId;
}

export async function openForFriends({ players }: Habits): Promise<string> {
  await ensureNamedPlayer();
  const { tableId } = await client.tables.create({
    settings: { rules: { players }, visibility: 'private', showPoints: isNewcomer() },
  });
  return tableId;
}

type MakeTable = (habits: Habits) => Promise<string>;

export function useNewTable(): { goTo: (makeTable: MakeTable) => void; isBusy: boolean } {
  const habits = useHabits();
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction(showFailureUnlessOfName);
  return { goTo: (makeTable) => run(async () => navigate(`/table/${await makeTable(habits)}`)), isBusy };
}
