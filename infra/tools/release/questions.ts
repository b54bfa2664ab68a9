/** The questions are stored with their answers, so that a later release is asked in the words of this one. */
export function questionsAbout(
  { tableId, roundTableId, tournamentId }: Record<string, string>,
  annId: string,
) {
  const table = `name phase mySeat awaitedSeat chat { text } seats { occupant { botLevel player { name } } }
    hand { id cards trumps talonSize tricks trick { seat card } legalMoves { verb card suit side } }`;
  const tournament = `id name phase corrections { reason from to } standings { place score players { player { name } } }`;
  return [
    { asker: 'guest', query: `{ me { name isRegistered } table(id: "${tableId}") { ${table} } }` },
    { asker: 'ann', query: `{ me { id name createdAt } table(id: "${roundTableId}") { ${table} } }` },
    { asker: 'ann', query: `{ tournament(id: "${tournamentId}") { ${tournament} nextCommitment } }` },
    { asker: 'bob', query: `{ pastTournaments { nodes { ${tournament} } } }` },
    { asker: 'bob', query: '{ myData { texts { nodes { kind text } } } }' },
    {
      asker: 'ann',
      query: `{ finishedHands(playerId: "${annId}", first: 100) { nodes { id points result { reason ranking stake }
        occupants { player { name } } proof { seed commitment } review { samples } events { __typename at } } } }`,
    },
    {
      asker: 'bob',
      query: '{ finishedMatches { nodes { id outcome ranking handCount standing { scores } } } }',
    },
    {
      asker: 'bob',
      query: '{ leaderboard(players: 2, withProvisional: true) { nodes { player { name } mu sigma } } }',
    },
    {
      asker: 'ann',
      query: `{ playerReport(playerId: "${annId}") { hands matchWinRate { total count } metrics { points { total } } }
        serverReport { hands matches } }`,
    },
  ];
}
