import { entrantOf, phaseOf, type Tournament } from '@gaigel/tournaments';

export const UPDATE_GAP_MS_PER_PLAYER = 10;
/**
 * Every follower gets all the standings, so the work grows with the size of the field times the number of
 * followers.
 */
const UPDATE_GAP_MS_PER_ROW = 0.4;

/** Returns a fingerprint of what this viewer is waiting for. A change to it is sent at once. */
function headlineOf(tournament: Tournament, viewerId: string | null): string {
  const { rounds, pauseChanges, closed, earlierSettings, corrections } = tournament;
  const viewer = entrantOf(tournament, viewerId);
  const general = [phaseOf(tournament), rounds.length, rounds.at(-1)?.opened, pauseChanges, closed];
  const table =
    viewer && rounds.at(-1)?.tables.find(({ sides }) => sides.some(({ entry }) => entry === viewer.entry));
  const own = [viewer?.entry, viewer?.status, viewer?.agreedVersion, table?.finished];
  const organisers = viewerId === tournament.organiserId ? [corrections.length] : [];
  return [...general, viewer && earlierSettings.length, ...own, ...organisers].join();
}

/** Returns how long the next update must wait after the one that was sent. */
export function updateGapMs(
  sent: Tournament,
  next: Tournament,
  { viewerId, followers }: { viewerId: string | null; followers: number },
): number {
  if (headlineOf(sent, viewerId) !== headlineOf(next, viewerId)) return 0;
  // The organiser's screen is the wall display, so it is not slowed by the number of followers.
  const crowd = viewerId === next.organiserId ? 0 : followers;
  return next.entrants.length * Math.max(UPDATE_GAP_MS_PER_PLAYER, crowd * UPDATE_GAP_MS_PER_ROW);
}
