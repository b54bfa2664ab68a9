import { navigate } from 'wouter/use-browser-location';
import { showToast } from '../../shared/ui/toasts';

interface GoToOptions {
  /** A toast that is shown only if the player was on another page. */
  notice?: string | null;
  /**
   * The finished table, which the rematch replaces in the history. Back would otherwise lead to a page that does not
   * show the running clock.
   */
  rematchOfId?: string | null;
}

export function goToTable(tableId: string, { notice, rematchOfId }: GoToOptions = {}): void {
  const address = `/table/${tableId}`;
  if (location.pathname === address) return;
  if (notice) showToast(notice);
  navigate(address, { replace: location.pathname === `/table/${rematchOfId}` });
}
