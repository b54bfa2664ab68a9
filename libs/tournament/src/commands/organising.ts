import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Circumstances } from '@gaigel/table';
import type { ScoreCorrected, TournamentEvent } from '../events';
import { MOST_ADJUSTMENTS, MOST_CORRECTIONS } from '../limits';
import { resultsByEntry } from '../results';
import { moveOn } from '../rounds';
import { KINDS, type TournamentSettings } from '../settings';
import { isPaused, phaseOf, presentEntries, type Tournament } from '../tournament';

const MOST_PRIZE_POINTS_IN_A_HAND = 9;
/** The others would make the rounds unequal. */
const CHANGEABLE_AFTER_THE_START = ['rounds', 'clockSeconds', 'nextRound', 'access'];

type Decision = TournamentEvent[] | Refusal;

function noSuchRound(round: number): Refusal {
  return invalidInput('round', `Round ${round} has not been drawn.`);
}

function adjusting({ adjustments }: Tournament, event: TournamentEvent): Decision {
  if (adjustments < MOST_ADJUSTMENTS) return [event];
  return new Refusal(
    'LIMIT_EXCEEDED',
    `A tournament has at most ${MOST_ADJUSTMENTS} pauses and changes of its settings.`,
  );
}

export function changePause(tournament: Tournament, paused: boolean): Decision {
  if (paused === isPaused(tournament)) return [];
  const event: TournamentEvent = { type: 'TournamentPauseChanged', paused };
  return paused ? adjusting(tournament, event) : [event];
}

export function changeSettings(tournament: Tournament, settings: TournamentSettings): Decision {
  const { entrants, rounds, settings: before } = tournament;
  const changed = (Object.keys(before) as (keyof TournamentSettings)[]).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(settings[name]),
  );
  if (changed.includes('kind') && entrants.length > 0)
    return invalidInput('kind', 'The kind is fixed once somebody has entered.');
  const fixed = rounds.length > 0 && changed.find((name) => !CHANGEABLE_AFTER_THE_START.includes(name));
  if (fixed) return invalidInput(fixed, `${fixed} is fixed once the tournament has started.`);
  if (changed.includes('rounds') && rounds.some(({ deciding }) => deciding))
    return invalidInput('rounds', 'The deciding hand has been drawn.');
  if (changed.includes('rounds') && settings.rounds < rounds.length)
    return invalidInput('rounds', `${rounds.length} rounds have already been drawn.`);
  return changed.length > 0 ? adjusting(tournament, { type: 'TournamentSettingsChanged', settings }) : [];
}

/** The round is named, so that a second tap or a second device cannot start the one after it. */
export function startRound(tournament: Tournament, round: number, circumstances: Circumstances): Decision {
  const { rounds, settings } = tournament;
  if (round >= 1 && round <= rounds.length)
    return new Refusal('WRONG_PHASE', `Round ${round} has already started.`);
  if (round !== rounds.length + 1) return invalidInput('round', `The next round is ${rounds.length + 1}.`);
  if (phaseOf(tournament) === 'playing')
    return new Refusal('WRONG_PHASE', `Round ${rounds.length} is still being played.`);
  if (isPaused(tournament)) return new Refusal('WRONG_PHASE', 'The tournament is paused. Resume it first.');

  const { entriesPerTable: needed, playersPerEntry } = KINDS[settings.kind];
  const present = presentEntries(tournament).length;
  if (round === 1 && present < needed) {
    const entries = playersPerEntry === 1 ? 'players' : 'pairs';
    return new Refusal(
      'TOO_FEW_PLAYERS',
      `It takes ${needed} ${entries} who have checked in, not ${present}.`,
    );
  }
  return moveOn(tournament, circumstances);
}

export function callOffTable({ rounds }: Tournament, round: number, table: number): Decision {
  if (!rounds[round - 1]) return noSuchRound(round);
  const found = rounds[round - 1]!.tables[table - 1];
  if (!found) return invalidInput('tableNumber', `Round ${round} has no table ${table}.`);
  return found.finished || found.calledOff ? [] : [{ type: 'TableCalledOff', round, table }];
}

export function correctScore(
  tournament: Tournament,
  { round, entry, to, reasonRef }: Omit<ScoreCorrected, 'type' | 'from'>,
): Decision {
  const { rounds, entrants, corrections, settings } = tournament;
  if (!rounds[round - 1]) return noSuchRound(round);
  if (rounds[round - 1]!.deciding) return invalidInput('round', 'A deciding hand has no score to correct.');
  if (!entrants.some((entrant) => entrant.entry === entry))
    return invalidInput('entry', `There is no entry ${entry}.`);
  const { kind, format } = settings;
  const most =
    kind === 'preisgaigel' && format.kind === 'hands' ? MOST_PRIZE_POINTS_IN_A_HAND * format.hands : 1;
  if (to < 0 || to > most) return invalidInput('score', `A round's score is from 0 to ${most}, not ${to}.`);
  if (corrections.length >= MOST_CORRECTIONS)
    return new Refusal('LIMIT_EXCEEDED', `A tournament has at most ${MOST_CORRECTIONS} corrections.`);

  const result = resultsByEntry(tournament)
    .get(entry)
    ?.find((each) => each.round === round);
  if (result?.finished === false)
    return new Refusal('WRONG_PHASE', 'This table is still playing. Wait for it, or close it first.');
  return [{ type: 'ScoreCorrected', round, entry, from: result?.score ?? 0, to, reasonRef }];
}
