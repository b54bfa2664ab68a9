import type { TournamentSettings } from './settings';
import { type Entrant, hasRoundsLeft, type Tournament } from './tournament';
import { presentContenders, upcoming } from './upcoming';

/** Returns the version of the settings, which starts at 0 and rises with each change. */
export function settingsVersionOf({ earlierSettings }: Tournament): number {
  return earlierSettings.length;
}

/**
 * Returns the settings that the player last agreed to, if they differ from the current ones in what is still
 * to be played.
 */
export function outdatedSettingsOf(tournament: Tournament, entrant: Entrant): TournamentSettings | null {
  const { ending, earlierSettings, settings } = tournament;
  // People who sit in one hall settle changes among themselves.
  const agreed = ending === null && settings.cards === 'online' && earlierSettings[entrant.agreedVersion];
  if (!agreed) return null;
  return changedSettings(agreed, settings).some((name) => needsAgreement(tournament, name)) ? agreed : null;
}

/** Whether a change of this setting bears on a player's play or result. */
function needsAgreement(tournament: Tournament, name: keyof TournamentSettings): boolean {
  // Of the settings that can change after the start, only these bear on what follows the rounds.
  if (!hasRoundsLeft(tournament)) return name === 'clockSeconds' || name === 'playOff';
  // Opening the tournament to all before the start changes the field that a player entered.
  if (name === 'access') return tournament.rounds.length === 0 && tournament.settings.access === 'public';
  return name !== 'nextRound';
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
  if (next === 'round' || next === 'playOff') return awaited;
  const contenders = next === 'end' ? [] : presentContenders(tournament);
  return awaited.filter(({ entry }) => contenders.includes(entry));
}
