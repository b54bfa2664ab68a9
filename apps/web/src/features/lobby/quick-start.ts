import { useLocation } from 'wouter';
import { type LastChoices, useLastChoices } from '../../game/settings/last-choices';
import { ensureNamedPlayer, showFailureUnlessOfName } from '../accounts/own-name';
import { preferences } from '../../shared/preferences';
import { client } from '../../shared/session/client';
import { useAction } from '../../shared/ui/use-action';

const SHORT_MATCH = 3;

function isNewcomer(): boolean {
  return preferences().handsWithHints > 0;
}

/** Creates a table with bots, starts its match, and resolves with the table's id. */
export async function startAgainstBots({ players, botLevel: level }: LastChoices): Promise<string> {
  await ensureNamedPlayer();
  const { tableId } = await client.tables.create({
    settings: {
      rules: { players },
      format: players === 3 ? { hands: SHORT_MATCH } : { deckel: SHORT_MATCH },
      showPoints: isNewcomer(),
      // Matches against bots are often abandoned, and would crowd the lobby's list of matches to watch.
      onlookers: false,
    },
  });
  // Following the table sends this device's salt, which must arrive before a bot cuts for the first deal.
  const table = await client.follow(tableId);
  try {
    await Promise.all(Array.from({ length: players - 1 }, () => client.tables.seatBot(tableId, { level })));
    await client.tables.start(tableId);
  } finally {
    table.stop();
  }
  return tableId;
}

export async function openForFriends({ players }: LastChoices): Promise<string> {
  await ensureNamedPlayer();
  const { tableId } = await client.tables.create({
    settings: { rules: { players }, visibility: 'private', showPoints: isNewcomer() },
  });
  return tableId;
}

type MakeTable = (lastChoices: LastChoices) => Promise<string>;

export function useNewTable(): { goTo: (makeTable: MakeTable) => void; isBusy: boolean } {
  const lastChoices = useLastChoices();
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction(showFailureUnlessOfName);
  return { goTo: (makeTable) => run(async () => navigate(`/table/${await makeTable(lastChoices)}`)), isBusy };
}
