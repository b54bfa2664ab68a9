import { presentContenders, upcoming } from './draw/draw-round';
import type { TournamentSettings } from './settings';
import { type Entrant, hasRoundsLeft, type Tournament } from './tournament';

/** From 0. It rises with each change of the settings. */
export function settingsVersionOf({ earlierSettings }: Tournament): number {
  return earlierSettings.length;
}

/** The settings that the player last agreed to, if they differ from today's in what is still to be played. */
export function outdatedSettingsOf(tournament: Tournament, entrant: Entrant): TournamentSettings | null {
  const { ending, earlierSettings, settings } = tournament;
  const agreed = ending === null && earlierSettings[entrant.agreedVersion];
  if (!agreed) return null;
  // Of the settings that can change after the start, only the clock bears on a deciding hand.
  const differs = hasRoundsLeft(tournament)
    ? changedSettings(agreed, settings).length > 0
    : agreed.clockSeconds !== settings.clockSeconds;
  return differs ? agreed : null;
}

export function changedSettings(
  before: TournamentSettings,
  after: TournamentSettings,
): (keyof TournamentSettings)[] {
  return (Object.keys(before) as (keyof TournamentSettings)[]).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
}

/** The players whom the next draw would seat under settings that they have not agreed to. */
export function awaitedAgreements(tournament: Tournament): Entrant[] {
  const awaited = tournament.entrants.filter(
    (entrant) => entrant.status === 'checkedIn' && outdatedSettingsOf(tournament, entrant) !== null,
  );
  if (awaited.length === 0) return [];
  const next = upcoming(tournament);
  if (next === 'round') return awaited;
  const contenders = next === 'end' ? [] : presentContenders(tournament);
  return awaited.filter(({ entry }) => contenders.includes(entry));
}
