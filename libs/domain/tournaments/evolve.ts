import type { PlayerLeft, RoundDrawn, TournamentCreated, TournamentEvent } from './events';
import {
  type Entrant,
  entrantOf,
  hasSeatIn,
  hasTakenPart,
  phaseOf,
  type Round,
  type RoundTable,
  type Tournament,
} from './tournament';

export function evolveTournament(
  id: string,
  before: Tournament | null,
  events: TournamentEvent[],
  at: number,
): Tournament {
  let tournament = before;
  for (const event of events) {
    tournament =
      event.type === 'TournamentCreated'
        ? tournamentFrom(id, event, at)
        : { ...tournament!, ...changesBy(tournament!, event, at), changedAt: at };
  }
  return tournament!;
}

function tournamentFrom(id: string, event: TournamentCreated, at: number): Tournament {
  const { organiserId, settings, nameRef, inviteCode } = event;
  return {
    ...{ id, createdAt: at, changedAt: at, organiserId, settings, nameRef, inviteCode },
    entrants: [],
    lastEntry: 0,
    enteredIds: [],
    removedIds: [],
    checkedOutIds: [],
    earlierSettings: [],
    agreements: 0,
    correctionsAtDraw: 0,
    correctedAfterRound: false,
    adjustments: 0,
    rounds: [],
    nextDraw: null,
    corrections: [],
    pauseChanges: 0,
    ending: null,
    closed: false,
  };
}

function changesBy(
  tournament: Tournament,
  event: Exclude<TournamentEvent, TournamentCreated>,
  at: number,
): Partial<Tournament> {
  const { entrants, rounds, adjustments, earlierSettings } = tournament;
  switch (event.type) {
    case 'TournamentSettingsChanged':
      return {
        settings: event.settings,
        earlierSettings: [...earlierSettings, tournament.settings],
        adjustments: adjustments + 1,
      };
    case 'DrawCommitted':
      return { nextDraw: { seed: event.seed, commitment: event.commitment } };
    case 'PlayerEntered': {
      const { playerId, isBot, entry } = event;
      const agreedVersion = entrantOf(tournament, playerId)?.agreedVersion ?? earlierSettings.length;
      return {
        entrants: [
          ...without(entrants, playerId),
          { playerId, isBot, entry, status: 'entered', agreedVersion },
        ],
        lastEntry: Math.max(tournament.lastEntry, entry),
        enteredIds: [...tournament.enteredIds, playerId],
      };
    }
    case 'PlayerCheckedIn':
      return { entrants: withStatus(entrants, event.playerId, 'checkedIn') };
    case 'PlayerCheckedOut': {
      const { playerId, cause } = event;
      return {
        entrants: changing(entrants, playerId, (each) => ({
          ...each,
          status: 'entered',
          checkOutCause: cause,
        })),
        checkedOutIds: [...tournament.checkedOutIds, ...(cause === 'missedRound' ? [] : [playerId])],
      };
    }
    case 'TournamentSettingsAgreed':
      return {
        entrants: changing(entrants, event.playerId, (each) => ({
          ...each,
          agreedVersion: earlierSettings.length,
        })),
        agreements: tournament.agreements + 1,
      };
    case 'PlayerLeft':
      return leaving(tournament, event);
    case 'RoundDrawn':
      return {
        rounds: [...rounds, roundFrom(tournament, event)],
        nextDraw: null,
        correctionsAtDraw: tournament.corrections.length,
        correctedAfterRound: false,
      };
    case 'RoundOpened':
      return { rounds: rounds.with(event.round - 1, { ...rounds[event.round - 1]!, opened: true }) };
    case 'TableReported':
      return { rounds: changingTable(rounds, event, event.report) };
    case 'TableCalledOff':
      return { rounds: changingTable(rounds, event, { calledOff: true }) };
    case 'TableCorrected': {
      const { scores, winner } = event;
      return { rounds: changingTable(rounds, event, { correctedResult: { scores, winner } }) };
    }
    case 'ScoreCorrected': {
      const { round, entry, from, to, reasonRef } = event;
      return {
        corrections: [...tournament.corrections, { round, entry, from, to, reasonRef, at }],
        correctedAfterRound: phaseOf(tournament) === 'betweenRounds',
      };
    }
    case 'TournamentPauseChanged':
      return { pauseChanges: tournament.pauseChanges + 1, adjustments: adjustments + Number(event.paused) };
    case 'TournamentEnded': {
      const { type, ...ending } = event;
      return { ending: { ...ending, at }, nextDraw: null };
    }
    case 'TournamentClosed':
      return { closed: true };
  }
}

function without(entrants: Entrant[], playerId: string): Entrant[] {
  return entrants.filter((entrant) => entrant.playerId !== playerId);
}

function changing(entrants: Entrant[], playerId: string, change: (entrant: Entrant) => Entrant): Entrant[] {
  return entrants.map((entrant) => (entrant.playerId === playerId ? change(entrant) : entrant));
}

function withStatus(entrants: Entrant[], playerId: string, status: Entrant['status']): Entrant[] {
  return changing(entrants, playerId, ({ checkOutCause, ...entrant }) => ({ ...entrant, status }));
}

function leaving(tournament: Tournament, { playerId, cause }: PlayerLeft): Partial<Tournament> {
  const { entrants, removedIds, rounds } = tournament;
  const round = rounds.at(-1);
  return {
    rounds:
      round && hasSeatIn(round, playerId)
        ? rounds.with(-1, { ...round, leftIds: [...new Set([...round.leftIds, playerId])] })
        : rounds,
    entrants: hasTakenPart(tournament, entrantOf(tournament, playerId)!)
      ? withStatus(entrants, playerId, cause)
      : without(entrants, playerId),
    removedIds: cause === 'removed' ? [...removedIds, playerId] : removedIds,
  };
}

function roundFrom({ nextDraw }: Tournament, { deciding, tables, bye }: RoundDrawn): Round {
  return {
    ...nextDraw!,
    deciding,
    bye,
    opened: false,
    leftIds: [],
    tables: tables.map(({ id, sides }) => {
      const scores = sides.map(() => 0);
      const unplayed = { matchId: null, hands: 0, scores, ownScores: scores, finished: false, winner: null };
      return { id, sides, calledOff: false, ...unplayed };
    }),
  };
}

function changingTable(
  rounds: Round[],
  { round, table }: { round: number; table: number },
  changes: Partial<RoundTable>,
): Round[] {
  const before = rounds[round - 1]!;
  const tables = before.tables.with(table - 1, { ...before.tables[table - 1]!, ...changes });
  return rounds.with(round - 1, { ...before, tables });
}
