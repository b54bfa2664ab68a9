// This file works a Preisgaigel's standings out from its exported hands alone. It imports nothing on purpose.

/**
 * Returns the scores by player. A hand counts for whoever was dealt it; a player's matches after the first
 * `rounds` are deciding hands.
 */
export function recountStandings(exported: string, rounds: number) {
  const records = exported
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const players = new Map<string, { matchIds: string[]; scores: number[] }>();
  for (const { matchId, playerIds, result } of records.sort((one, other) =>
    one.endedAt.localeCompare(other.endedAt),
  )) {
    for (const [seat, playerId] of playerIds.entries()) {
      if (playerId === null) continue;
      const player = players.get(playerId) ?? { matchIds: [], scores: [] };
      players.set(playerId, player);
      if (!player.matchIds.includes(matchId)) player.matchIds.push(matchId);
      const round = player.matchIds.indexOf(matchId);
      if (round < rounds) player.scores[round] = (player.scores[round] ?? 0) + result.prize[seat];
    }
  }
  const byPlayer = [...players].map(([id, { scores }]) => [
    id,
    { scores, total: scores.reduce((sum, score) => sum + score) },
  ]);
  return Object.fromEntries(byPlayer) as Record<string, { scores: number[]; total: number }>;
}

/** Returns the API's standings in the same form. */
export function scoresIn({ standings }: { standings: any[] }) {
  return Object.fromEntries(
    standings.map(({ players, score, results }) => [
      players[0].playerId,
      {
        scores: results.filter(({ deciding }: any) => !deciding).map(({ score }: any) => score),
        total: score,
      },
    ]),
  );
}
