import { entrantOfAccount, entriesOf, phaseOf, type Tournament } from '@gaigel/tournaments';

export const UPDATE_GAP_MS_PER_PLAYER = 10;
/**
 * Every follower gets all the standings, so the work grows with the size of the field times the number of
 * followers.
 */
const UPDATE_GAP_MS_PER_ROW = 0.4;

interface Viewer {
  viewerId: string | null;
  organises: boolean;
}

/** Returns a fingerprint of what this viewer is waiting for. A change to it is sent at once. */
function headlineOf(tournament: Tournament, { viewerId, organises }: Viewer): string {
  const { rounds, pauseChanges, closed, earlierSettings, corrections, timerEndsAt } = tournament;
  const viewer = entrantOfAccount(tournament, viewerId);
  const general = [
    phaseOf(tournament),
    rounds.length,
    rounds.at(-1)?.opened,
    pauseChanges,
    closed,
    timerEndsAt,
  ];
  const table =
    viewer && rounds.at(-1)?.tables.find(({ sides }) => sides.flatMap(entriesOf).includes(viewer.entry));
  const own = [viewer?.entry, viewer?.status, viewer?.agreedVersion, table?.finished];
  const organisers = organises
    ? [corrections.length, rounds.at(-1)?.tables.filter(({ entered }) => entered).length]
    : [];
  return [...general, viewer && earlierSettings.length, ...own, ...organisers].join();
}

/** Returns how long the next update must wait after the one that was sent. */
export function updateGapMs(
  sent: Tournament,
  next: Tournament,
  { followers, ...viewer }: Viewer & { followers: number },
): number {
  if (headlineOf(sent, viewer) !== headlineOf(next, viewer)) return 0;
  // The organiser's screen is the wall display, so it is not slowed by the number of followers.
  const crowd = viewer.organises ? 0 : followers;
  return next.entrants.length * Math.max(UPDATE_GAP_MS_PER_PLAYER, crowd * UPDATE_GAP_MS_PER_ROW);
}
