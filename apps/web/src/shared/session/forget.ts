// Clubs share tablets, so nothing of a player may stay once they have left.
import { PREFERENCES_KEY } from '../preferences';
import { createStore } from '../store';
import { hideToast } from '../ui/toasts';
import { client, queries, SESSION_KEY } from './client';
import { claimEntry, SIGN_OUTS_KEY } from './history';

/** Listing the keys that stay means that any key that is added later is cleared by default. */
const KEPT_KEYS = [PREFERENCES_KEY, SESSION_KEY, SIGN_OUTS_KEY];
/** Score pads belong to the device and to no account, so a token that runs out must not end a table's evening. */
export const PAD_KEYS = 'gaigel.pad';

/**
 * Counts the players who have left this tab. The count is the app's React key, so no component keeps its state for the
 * next player.
 */
export const playersGone = createStore(0);

export function clearStorage(): void {
  for (const key of Object.keys(localStorage))
    if (!KEPT_KEYS.includes(key) && !key.startsWith(PAD_KEYS)) localStorage.removeItem(key);
}

/**
 * Clears what this tab holds of the former player. The tab goes to the first page, unless its address belongs to the
 * next person.
 */
export function clearTab(keepsAddress: boolean): void {
  client.stopAll();
  queries.clear();
  sessionStorage.clear();
  hideToast();
  claimEntry(keepsAddress ? location.href : '/');
  playersGone.set(playersGone.get() + 1);
}
