import type {
  NamesEntered,
  PlayerLeft,
  ResultEntered,
  RoundDrawn,
  TournamentCreated,
  TournamentEvent,
} from './events';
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
  const { organiserId, settings, nameRef, inviteCode, clubId = null } = event;
  return {
    ...{ id, createdAt: at, changedAt: at, organiserId, settings, nameRef, inviteCode, clubId },
    entrants: [],
    claimCodes: {},
    slipCodes: [],
    nameChanges: 0,
    timerEndsAt: null,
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
  const { entrants, rounds, adjustments, earlierSettings, nameChanges } = tournament;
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
    case 'NamesEntered':
      return enteringNames(tournament, event);
    case 'NameChanged':
      return { nameChanges: nameChanges + 1 };
    case 'EntryClaimed':
      return {
        entrants: changing(entrants, event.playerId, (each) => ({ ...each, accountId: event.accountId })),
        nameChanges: nameChanges + 1,
      };
    case 'ClaimReleased':
      return {
        entrants: changing(entrants, event.playerId, ({ accountId, ...each }) => each),
        claimCodes: { ...tournament.claimCodes, [event.playerId]: event.claimCode },
        nameChanges: nameChanges + 1,
      };
    case 'PartnersDrawn': {
      const joined = new Map(event.joiners.map(({ playerId, entry }) => [playerId, entry]));
      return {
        entrants: entrants.map((each) => ({ ...each, entry: joined.get(each.playerId) ?? each.entry })),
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
        slipCodes: event.slipCodes ?? [],
        timerEndsAt: null,
        correctionsAtDraw: tournament.corrections.length,
        correctedAfterRound: false,
      };
    case 'RoundOpened':
      return { rounds: rounds.with(event.round - 1, { ...rounds[event.round - 1]!, opened: true }) };
    case 'TableReported':
      return { rounds: changingTable(rounds, event, event.report) };
    case 'ResultSent': {
      const { round, table, scores, cutShort } = event;
      const count = (rounds[round - 1]!.tables[table - 1]!.sentResult?.count ?? 0) + 1;
      return { rounds: changingTable(rounds, event, { sentResult: { scores, cutShort, count } }) };
    }
    case 'ResultEntered':
      return { rounds: changingTable(rounds, event, enteredAs(event)) };
    case 'RoundTimerSet':
      return { timerEndsAt: event.minutes && at + event.minutes * 60_000, adjustments: adjustments + 1 };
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

function enteringNames(tournament: Tournament, { people }: NamesEntered): Partial<Tournament> {
  const { entrants, claimCodes, lastEntry, enteredIds, earlierSettings } = tournament;
  const present = { isBot: false, status: 'checkedIn', agreedVersion: earlierSettings.length } as const;
  return {
    entrants: [...entrants, ...people.map(({ claimCode, ...person }) => ({ ...person, ...present }))],
    claimCodes: {
      ...claimCodes,
      ...Object.fromEntries(people.map((each) => [each.playerId, each.claimCode])),
    },
    lastEntry: Math.max(lastEntry, ...people.map(({ entry }) => entry)),
    enteredIds: [...enteredIds, ...people.map(({ playerId }) => playerId)],
  };
}

function enteredAs({ scores, winner, cutShort }: ResultEntered): Partial<RoundTable> {
  const result = { scores, ownScores: scores, winner, calledOff: cutShort };
  return { ...result, finished: true, entered: true, correctedResult: undefined };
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

function roundFrom({ nextDraw, settings }: Tournament, event: RoundDrawn): Round {
  const { type, round, tables, slipCodes, ...outline } = event;
  return {
    ...nextDraw!,
    ...outline,
    // Real tables stand in the hall already.
    opened: settings.cards === 'real',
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
