import { commitmentOf, SEED_BYTES } from '@gaigel/fair-deal';
import type { CommandContext } from '@gaigel/table';
import { newCode } from '../codes';
import type { DrawCommitted, DrawnSide, RoundOutline, TournamentEvent } from '../events';
import { evolveTournament } from '../evolve';
import { endEvent, type Tournament } from '../tournament';
import { upcoming } from '../upcoming';
import type { Draw } from './draw';
import { drawRound } from './draw-round';
import { drawPartners } from './partners';

const TABLE_ID_DIGITS = 20;

/** Seeds are sealed a round ahead, before it is known who will be drawn. */
export function sealDraw(context: CommandContext): DrawCommitted {
  const seed = context.randomHex(SEED_BYTES);
  return { type: 'DrawCommitted', seed, commitment: commitmentOf(seed) };
}

/** Every node derives the same id, so a table is created only once even if two nodes try. */
export function tableIdIn(tournamentId: string, round: number, table: number): string {
  return commitmentOf(`${tournamentId} ${round} ${table}`).slice(0, TABLE_ID_DIGITS);
}

function sidesOf({ entrants }: Tournament, seats: (number | null)[]): DrawnSide[] {
  const sides =
    seats.length === 4
      ? [
          [seats[0], seats[2]],
          [seats[1], seats[3]],
        ]
      : seats.map((entry) => [entry]);
  return sides.map((side) => {
    const entries = side.filter((entry) => typeof entry === 'number');
    const [entry = null, partnerEntry] = entries;
    const playerIds = entries
      .flatMap((each) =>
        entrants.filter((entrant) => entrant.entry === each && entrant.status === 'checkedIn'),
      )
      .map(({ playerId }) => playerId);
    return { entry, ...(partnerEntry !== undefined && { partnerEntry }), playerIds };
  });
}

export function roundEvents(
  tournament: Tournament,
  { tables, byes, bracket }: Draw,
  purpose: Pick<RoundOutline, 'deciding' | 'tiedEntries'>,
  context: CommandContext,
): TournamentEvent[] {
  const round = tournament.rounds.length + 1;
  return [
    {
      ...{ type: 'RoundDrawn', round, ...purpose, bye: byes[0] ?? null },
      tables: tables.map((seats, index) => ({
        id: tableIdIn(tournament.id, round, index + 1),
        sides: sidesOf(tournament, seats),
      })),
      ...(byes.length > 1 && { furtherByes: byes.slice(1) }),
      ...(bracket && { bracket }),
      ...(tournament.settings.cards === 'real' && { slipCodes: tables.map(() => newCode(context)) }),
    },
    sealDraw(context),
  ];
}

/** Draws the next round, or ends the tournament if none is left to play. */
export function moveOn(tournament: Tournament, context: CommandContext): TournamentEvent[] {
  const next = upcoming(tournament);
  if (next === 'end') return [endEvent('finished')];

  const { seed } = tournament.nextDraw!;
  const joiners = next === 'round' ? drawPartners(tournament, seed) : [];
  const pairing: TournamentEvent[] = joiners.length > 0 ? [{ type: 'PartnersDrawn', joiners }] : [];
  const paired = evolveTournament(tournament.id, tournament, pairing, context.now);
  return [
    ...pairing,
    ...roundEvents(paired, drawRound(paired, seed), { deciding: next !== 'round' }, context),
  ];
}
