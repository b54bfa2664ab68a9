import { commitmentOf, SEED_BYTES } from '@gaigel/fair-deal';
import type { CommandContext } from '@gaigel/table';
import type { DrawCommitted, DrawnSide, TournamentEvent } from '../events';
import { endEvent, type Tournament } from '../tournament';
import { upcoming } from '../upcoming';
import { drawRound } from './draw-round';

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

/** Draws the next round, or ends the tournament if none is left to play. */
export function moveOn(tournament: Tournament, context: CommandContext): TournamentEvent[] {
  const next = upcoming(tournament);
  if (next === 'end') return [endEvent('finished')];

  const round = tournament.rounds.length + 1;
  const sideOf = (entry: number | null): DrawnSide => ({
    entry,
    playerIds: tournament.entrants
      .filter((entrant) => entrant.entry === entry && entrant.status === 'checkedIn')
      .map(({ playerId }) => playerId),
  });
  const { tables, bye } = drawRound(tournament, tournament.nextDraw!.seed);
  return [
    {
      type: 'RoundDrawn',
      round,
      deciding: next === 'decidingRound',
      tables: tables.map((entries, index) => ({
        id: tableIdIn(tournament.id, round, index + 1),
        sides: entries.map(sideOf),
      })),
      bye,
    },
    sealDraw(context),
  ];
}
