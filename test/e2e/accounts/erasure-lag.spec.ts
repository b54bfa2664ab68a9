import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { freshSite } from '../../support/server';
import { ask } from '../../support/members';

const site = freshSite();
afterAll(() => site.cleanUp());

it("finds nothing by an erased player's id, though no projector has taken it out yet", async () => {
  const server = await site.startServer();
  const company = await Company.deal(server.url, { format: { hands: 1 }, rules: { players: 2 } });
  const [ann, bob] = company.players as [Caller, Caller];
  const { hand, matchId } = await company.finishHand();
  await bob.query(`{ finishedMatch(id: "${matchId}", wait: true) { id } }`);

  const against = `playerId: "${bob.id}", filter: { opponentId: "${ann.id}" }`;
  const countsAt = async (url: string) => {
    const found = await new Caller(url).query(`{
      own: finishedHands(playerId: "${ann.id}") { nodes { id } }
      against: finishedHands(${against}) { nodes { id } }
      finishedMatches(playerId: "${ann.id}") { nodes { id } }
      playerReport(${against}) { hands }
      insights(${against}, metric: points, by: month) { key }
    }`);
    const exported = await (await fetch(`${url}/export/hands?player=${ann.id}`)).text();
    return [
      ...[found.own, found.against, found.finishedMatches].map(({ nodes }) => nodes.length),
      found.playerReport.hands,
      found.insights.length,
      Number(exported.includes(hand.id)),
    ];
  };
  expect(await countsAt(server.url)).toEqual([1, 1, 1, 1, 1, 1]);

  await server.stop();
  const { url } = await site.startServer({ GAIGEL_PROJECTOR: 'false' });
  await ask(new Caller(url, ann.token), 'eraseAccount');
  expect(await countsAt(url)).toEqual([0, 0, 0, 0, 0, 0]);
  const all = await (await fetch(`${url}/export/hands`)).text();
  expect([all.includes(hand.id), all.includes(ann.id)]).toEqual([true, false]);
  for (const rows of ['moves', 'seats', 'matches']) {
    const text = await (await fetch(`${url}/export/hands?rows=${rows}`)).text();
    expect([text.includes(bob.id), text.includes(ann.id)]).toEqual([true, false]);
  }
});
