/**
 * This key counts how often a player has left this browser. Each entry of the history is marked with the count at its
 * time.
 */
export const SIGN_OUTS_KEY = 'gaigel.signOuts';

function signOuts(): number {
  return Number(localStorage.getItem(SIGN_OUTS_KEY));
}

function markOfEntry(): number | undefined {
  return (history.state as { signOuts?: number } | null)?.signOuts;
}

/** Whether the page was loaded by a link or a typed address, and not by a reload or the back button. */
export const isNewlyOpened = markOfEntry() === undefined;

/** Marks all history entries so far, in every tab, as the former player's. */
export function expireHistory(): void {
  localStorage.setItem(SIGN_OUTS_KEY, String(signOuts() + 1));
}

/** Marks the current history entry as belonging to whoever uses the browser now. */
export function claimEntry(address = location.href): void {
  history.replaceState({ signOuts: signOuts() }, '', address);
}

/**
 * A page cannot delete entries of the history, and their addresses hold invite codes and players' ids. So an entry
 * of a former player turns into the first page when somebody goes back to it.
 */
export function guardHistory(): void {
  function check(): void {
    const mark = markOfEntry();
    if (mark === undefined) claimEntry();
    else if (mark !== signOuts()) claimEntry('/');
  }
  check();
  // The router announces its own changes under the last two names.
  for (const event of ['popstate', 'pushState', 'replaceState']) addEventListener(event, check);
}
