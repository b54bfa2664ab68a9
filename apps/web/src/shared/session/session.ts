import { isFailure, type Player, type SignedIn } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { reloadSavedStores, useStore } from '../store';
import { showFailure } from '../ui/toasts';
import { client, queries, type Session, session } from './client';
import { clearStorage, clearTab } from './forget';
import { expireHistory, guardHistory, isNewlyOpened } from './history';

const RENEW_AFTER_MS = 24 * 3600 * 1000;
const GUEST_NAMES = ['Brezel', 'Spätzle', 'Maultasch', 'Viertele', 'Gsälz', 'Bärbele', 'Käpsele', 'Weckle'];

/** The token that the client has, as far as this module knows. */
let tokenInUse = session.get()?.token ?? null;
let pendingGuest: Promise<Player> | null = null;
let pendingRevocation: Promise<unknown> = Promise.resolve();
/** An invite link that somebody has just opened is kept, even if the former player's token turns out to be invalid. */
let isAddressUnclaimed = isNewlyOpened;

/** The storage is cleared before other tabs hear of the change, so that none of them clears the next player's. */
function changeSession(next: Session | null): void {
  const former = session.get()?.player.id;
  const isLeaving = former !== undefined && former !== next?.player.id;
  if (isLeaving) {
    clearStorage();
    expireHistory();
  }
  session.set(next);
  if (isLeaving) reloadSavedStores();
}

/** Returns the signed-in player or guest, or null for a visitor. */
export function useMe(): Player | null {
  return useStore(session)?.player ?? null;
}

/**
 * Stores the session that `client.account` or `client.players` has just returned. The client uses that token already.
 */
export function remember({ token, expiresAt, player }: SignedIn): Player {
  tokenInUse = token;
  changeSession({ token, expiresAt, player, renewedAt: Date.now() });
  return player;
}

export function rememberPlayer(player: Player): void {
  const current = session.get();
  if (current?.player.id === player.id) session.set({ ...current, player });
}

export function signOut(): void {
  changeSession(null);
}

/** Runs work that revokes this browser's own token. The token is kept meanwhile, because a retry needs it. */
export function revoking(work: () => Promise<unknown>): Promise<unknown> {
  const done = work();
  pendingRevocation = done.catch(() => undefined);
  return done;
}

export function signOutEverywhere(): Promise<unknown> {
  return revoking(async () => {
    const replacement = await client.account.signOutEverywhere();
    if (replacement) remember(replacement);
    else signOut();
  });
}

export function suggestName(digits = 2): string {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  const lowest = 10 ** (digits - 1);
  return `${GUEST_NAMES[below(GUEST_NAMES.length)]!} ${lowest + below(9 * lowest)}`;
}

/** Creates a guest with a suggested name, and tries a longer one if somebody has registered the first. */
async function createSuggestedGuest(): Promise<SignedIn> {
  try {
    return await client.account.createGuest(suggestName());
  } catch (error) {
    if (!isFailure(error, 'NAME_TAKEN')) throw error;
    return client.account.createGuest(suggestName(6));
  }
}

/** Returns the current player, and creates a guest if there is none, so that nobody has to sign up. */
export async function ensurePlayer(name?: string): Promise<Player> {
  const known = session.get();
  if (known) return known.player;
  pendingGuest ??= (name === undefined ? createSuggestedGuest() : client.account.createGuest(name))
    .then(remember)
    .finally(() => (pendingGuest = null));
  return pendingGuest;
}

/** Checks the token with a request, because a socket opens whether or not its token is valid. */
async function confirmSession(): Promise<void> {
  const token = tokenInUse;
  if (token === null) {
    isAddressUnclaimed = false;
    return;
  }
  try {
    rememberPlayer(await client.players.me());
    isAddressUnclaimed = false;
  } catch (error) {
    if (!isFailure(error, 'UNAUTHENTICATED', 'BANNED')) return;
    await pendingRevocation;
    // A guest's new token may have been lost on its way here. Asking again with the same idempotency key returns it.
    if (token === tokenInUse && client.account.isSigningOut) await signOutEverywhere().catch(() => undefined);
    if (token !== tokenInUse || client.account.isSigningOut) return;
    signOut();
    showFailure(error);
  }
}

/** Keeps the session in step with other tabs, renews the token, and drops one that the server has rejected. */
export function keepSession(): void {
  let playerId = session.get()?.player.id;
  guardHistory();
  session.subscribe(() => {
    const { token = null, player } = session.get() ?? {};
    const former = playerId;
    playerId = player?.id;
    if (former !== undefined && former !== playerId) {
      // This tab may have written something since another one cleared the storage.
      if (!player) clearStorage();
      clearTab(isAddressUnclaimed || location.pathname === '/account');
    }
    if (token !== tokenInUse) client.useToken((tokenInUse = token));
    if (former === undefined && player) void queries.invalidateQueries();
  });
  // The back button can bring back a whole page from memory, which has missed what happened meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && reloadSavedStores());
  client.onStateChange((state) => {
    if (state === 'connected') void confirmSession();
  });

  const renewedAt = session.get()?.renewedAt;
  // A failed renewal is tried again at the next visit.
  if (renewedAt !== undefined && Date.now() - renewedAt > RENEW_AFTER_MS)
    client.account.refreshToken().then(remember, () => undefined);
}

/**
 * Tells whether the player is a moderator. Only a registered player can be one, so no request is sent for anybody else.
 */
export function useIsModerator(): UseQueryResult<boolean> {
  const me = useMe();
  return useQuery({
    queryKey: ['is moderator', me?.id, me?.isRegistered],
    queryFn: () => (me?.isRegistered ? client.moderation.isModerator() : false),
  });
}
