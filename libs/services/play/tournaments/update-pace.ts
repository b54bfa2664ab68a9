import { accountOf, entriesOf, phaseOf, type Tournament } from '@gaigel/tournaments';

export const UPDATE_GAP_MS_PER_PLAYER = 10;
/**
 * Every follower gets all the standings, so the work grows with the size of the field times the number of
 * followers.
 */
const UPDATE_GAP_MS_PER_ROW = 0.4;

export interface Viewer {
  viewerId: string | null;
  organises: boolean;
}

/** The state that a follower got last, and when. */
export interface Sent {
  tournament: Tournament;
  at: number;
}

/** Fingerprints of what viewers are waiting for. A change to one is sent at once to those whom it concerns. */
interface Headlines {
  forAll: string;
  forOrganisers: string;
  byAccount: Map<string | null, string>;
}

/** Every follower asks at every change, so the answers for a state are worked out together. */
const headlinesByState = new WeakMap<Tournament, Headlines>();

function headlinesOf(tournament: Tournament): Headlines {
  const known = headlinesByState.get(tournament);
  if (known) return known;
  const { entrants, rounds, pauseChanges, closed, earlierSettings, corrections, timerEndsAt } = tournament;
  const { tables = [], opened } = rounds.at(-1) ?? {};
  const isFinishedFor = new Map<number, boolean>();
  for (const { sides, finished } of tables)
    for (const entry of sides.flatMap(entriesOf)) isFinishedFor.set(entry, finished);
  const byAccount: Headlines['byAccount'] = new Map();
  for (const entrant of entrants) {
    const { entry, status, agreedVersion } = entrant;
    const own = [earlierSettings.length, entry, status, agreedVersion, isFinishedFor.get(entry)];
    byAccount.set(accountOf(entrant), own.join());
  }
  // Somebody who was entered by name has no account, just as a viewer without a token has none.
  byAccount.delete(null);
  const headlines = {
    forAll: [phaseOf(tournament), rounds.length, opened, pauseChanges, closed, timerEndsAt].join(),
    forOrganisers: [corrections.length, tables.filter(({ entered }) => entered).length].join(),
    byAccount,
  };
  headlinesByState.set(tournament, headlines);
  return headlines;
}

function isAwaited(sent: Tournament, next: Tournament, { viewerId, organises }: Viewer): boolean {
  const [before, now] = [headlinesOf(sent), headlinesOf(next)];
  return (
    before.forAll !== now.forAll ||
    before.byAccount.get(viewerId) !== now.byAccount.get(viewerId) ||
    (organises && before.forOrganisers !== now.forOrganisers)
  );
}

/** Returns how long the next update must wait after the one that was sent. `followers` are those who share it. */
export function updateGapMs(
  sent: Tournament,
  next: Tournament,
  { followers, ...viewer }: Viewer & { followers: number },
): number {
  if (isAwaited(sent, next, viewer)) return 0;
  return next.entrants.length * Math.max(UPDATE_GAP_MS_PER_PLAYER, followers * UPDATE_GAP_MS_PER_ROW);
}

/** Returns the shortest time between two updates that may wait. */
export function beatMsOf({ entrants }: Tournament): number {
  return entrants.length * UPDATE_GAP_MS_PER_PLAYER;
}

/** Returns when the next update is due. Those that wait fall on common beats, so that followers share the work. */
export function nextUpdateAt(sent: Sent, next: Tournament, follower: Viewer & { followers: number }): number {
  const gapMs = updateGapMs(sent.tournament, next, follower);
  if (gapMs === 0 || follower.organises) return sent.at + gapMs;
  const beatMs = beatMsOf(next);
  return (Math.floor(sent.at / beatMs) + Math.ceil(gapMs / beatMs)) * beatMs;
}
