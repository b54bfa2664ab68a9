/** The questions are stored with their answers, so that a later release is asked in the words of this one. */
export function questionsAbout(
  { tableId, roundTableId, tournamentId, clubId, seasonId, padId }: Record<string, string>,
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
    {
      asker: 'bob',
      query: `{ club(id: "${clubId}") { name isListed organisers { player { name } } members { name } myMember { name } }
        seasonTable(clubId: "${clubId}", seasonId: "${seasonId}") { season { name rules { bestOf } }
          standings { place name memberId total results { place score points entered } } } }`,
    },
    {
      asker: 'guest',
      query: `{ scorePad(id: "${padId}") { names revision matches { dealer standing { scores } hands { ranking isDouble } } } }`,
    },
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
