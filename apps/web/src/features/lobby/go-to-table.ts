import { navigate } from 'wouter/use-browser-location';
import { showToast } from '../../shared/ui/toasts';

interface Arrival {
  /** It is shown only if the player was elsewhere. */
  notice?: string | null;
  /** A rematch takes the place of its finished table in the history, where nothing would tell of a running clock. */
  rematchOfId?: string | null;
}

export function goToTable(tableId: string, { notice, rematchOfId }: Arrival = {}): void {
  const address = `/table/${tableId}`;
  if (location.pathname === address) return;
  if (notice) showToast(notice);
  navigate(address, { replace: location.pathname === `/table/${rematchOfId}` });
}
