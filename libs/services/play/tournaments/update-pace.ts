import { entrantOf, phaseOf, type Tournament } from '@gaigel/tournaments';

export const UPDATE_GAP_MS_PER_PLAYER = 10;
/** All the standings go to each who follows them, so the work grows with the field times its followers. */
const UPDATE_GAP_MS_PER_ROW = 0.4;

/** What this viewer waits for, and so is told at once. */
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

/** How long after the update that was sent the next one may follow. */
export function updateGapMs(
  sent: Tournament,
  next: Tournament,
  { viewerId, followers }: { viewerId: string | null; followers: number },
): number {
  if (headlineOf(sent, viewerId) !== headlineOf(next, viewerId)) return 0;
  // The organiser's screen is the one on the wall, and does not wait for the phones.
  const crowd = viewerId === next.organiserId ? 0 : followers;
  return next.entrants.length * Math.max(UPDATE_GAP_MS_PER_PLAYER, crowd * UPDATE_GAP_MS_PER_ROW);
}
