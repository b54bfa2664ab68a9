import { useLocation } from 'wouter';
import { useLastChoices } from '../../game/settings/last-choices';
import { client } from '../../shared/session/client';
import { useAction } from '../../shared/ui/use-action';
import { ensureNamedPlayer, showFailureUnlessOfName } from '../accounts/own-name';

interface Position {
  handId: string;
  step: number;
  seat: number;
}

/** Seats the player at a practice table, against bots of the level that they last chose. */
export function usePlayOn(): { playOn: (position: Position) => void; isBusy: boolean } {
  const [, navigate] = useLocation();
  const { botLevel: level } = useLastChoices();
  const { run, isBusy } = useAction(showFailureUnlessOfName);

  async function sitDown(position: Position): Promise<void> {
    await ensureNamedPlayer();
    const { tableId } = await client.practice.create({ ...position, level });
    navigate(`/table/${tableId}`);
  }
  return { playOn: (position) => run(() => sitDown(position)), isBusy };
}
