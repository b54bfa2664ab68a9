import { unlessRefused } from '@gaigel/refusal';
import { type Occupant, resolveSettings, type TablePlan } from '@gaigel/table';
import { KINDS } from '../settings';
import { entrantOf, type RoundTable, type Tournament } from '../tournament';

/** Sides alternate round the table. */
function occupantsAt(tournament: Tournament, { sides }: RoundTable): Occupant[] {
  const { kind, botLevel } = tournament.settings;
  return Array.from({ length: sides.length * KINDS[kind].playersPerEntry }, (_, seat): Occupant => {
    const playerId = sides[seat % sides.length]!.playerIds[Math.floor(seat / sides.length)];
    return playerId === undefined
      ? { kind: 'houseBot', level: botLevel }
      : { kind: 'player', playerId, isBot: entrantOf(tournament, playerId)!.isBot };
  });
}

/** Plans the tables of the latest round. */
export function planTables(tournament: Tournament): { id: string; plan: TablePlan }[] {
  const { id: tournamentId, settings, rounds, nameRef } = tournament;
  const { kind, rules, format, clockSeconds, showPoints } = settings;
  const { tables, deciding } = rounds.at(-1)!;
  return tables.map((table, index) => {
    const occupants = occupantsAt(tournament, table);
    const players = occupants.length;
    // The preset may be for three players only. A table of two plays under the same options, spelled out.
    const preset = players === rules.options.players ? rules.preset : 'standard';
    const tableSettings = resolveSettings({
      rules: { preset, ...rules.options, players },
      format: deciding ? { kind: 'hands', hands: 1 } : format,
      seating: 'highestCard',
      clockSeconds,
      showPoints,
    });
    const place = { tournamentId, round: rounds.length, table: index + 1, tiesStand: kind === 'preisgaigel' };
    const plan = { hostId: null, settings: unlessRefused(tableSettings), occupants, nameRef };
    return { id: table.id, plan: { ...plan, tournament: place } };
  });
}
