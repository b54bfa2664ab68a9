import { unlessRefused } from '@gaigel/refusal';
import { type Occupant, resolveSettings, type TablePlan } from '@gaigel/table';
import { hasPairs, KINDS } from '../settings';
import { matchIn } from '../table-match';
import { entrantOf, type RoundTable, type Tournament } from '../tournament';

/** Sides alternate round the table. */
function occupantsAt(tournament: Tournament, { sides }: RoundTable, deciding: boolean): Occupant[] {
  const { kind, botLevel } = tournament.settings;
  // Players who are ranked alone also play for their places alone.
  const playersPerSide = deciding && !hasPairs(tournament.settings) ? 1 : KINDS[kind].playersPerSide;
  return Array.from({ length: sides.length * playersPerSide }, (_, seat): Occupant => {
    const playerId = sides[seat % sides.length]!.playerIds[Math.floor(seat / sides.length)];
    return playerId === undefined
      ? { kind: 'houseBot', level: botLevel }
      : { kind: 'player', playerId, isBot: entrantOf(tournament, playerId)!.isBot };
  });
}

/** Plans the tables of the latest round. */
export function planTables(tournament: Tournament): { id: string; plan: TablePlan }[] {
  const { id: tournamentId, settings, rounds, nameRef } = tournament;
  const { rules, clockSeconds, showPoints } = settings;
  const { tables, deciding } = rounds.at(-1)!;
  const { format, tiesStand } = matchIn(settings, rounds.at(-1)!);
  return tables.map((table, index) => {
    const occupants = occupantsAt(tournament, table, deciding);
    const players = occupants.length;
    // The preset may be for three players only. A table of two plays under the same options, spelled out.
    const preset = players === rules.options.players ? rules.preset : 'standard';
    const tableSettings = resolveSettings({
      rules: { preset, ...rules.options, players },
      format,
      seating: 'highestCard',
      clockSeconds,
      showPoints,
    });
    const place = { tournamentId, round: rounds.length, table: index + 1, tiesStand };
    const plan = { hostId: null, settings: unlessRefused(tableSettings), occupants, nameRef };
    return { id: table.id, plan: { ...plan, tournament: place } };
  });
}
