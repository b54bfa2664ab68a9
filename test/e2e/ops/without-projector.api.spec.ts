import { startProjector } from '@gaigel/projections';
import { READ_MODELS } from '@gaigel/read-models';
import { createLogger } from '@gaigel/runtime';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { ask } from '../../support/members';
import { storageForSuite } from '../../support/open-storage';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite({ GAIGEL_PROJECTOR: 'false' });
const storage = storageForSuite(suite);

/** Projects in the test's own process, until the server can answer the query. */
async function projectUntilFound(query: string) {
  const logger = createLogger({ logLevel: 'silent' });
  const projector = await startProjector({
    log: storage.log,
    store: storage.store,
    logger,
    definition: READ_MODELS,
  });
  await until(async () => !(await new Caller(suite.url).errorOf(query))).finally(() => projector.stop());
}

it('leaves the archive to another process', async () => {
  const company = await Company.deal(suite.url, { rules: { players: 2 } });
  const query = `{ finishedHand(id: "${(await company.endHandEarly()).hand.id}", wait: true) { id } }`;
  expect(await company.host.errorOf(query)).toBe('NOT_FOUND');
  await projectUntilFound(query);
});

it("finds nothing by an erased player's id, though no projector has taken it out yet", async () => {
  const { url } = suite;
  const company = await Company.deal(url, { format: { hands: 1 }, rules: { players: 2 } });
  const [ann, bob] = company.players as [Caller, Caller];
  const { hand, matchId } = await company.endHandEarly();
  await projectUntilFound(`{ finishedMatch(id: "${matchId}") { id } }`);

  const against = `playerId: "${bob.id}", filter: { opponentId: "${ann.id}" }`;
  const counts = async () => {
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
  expect(await counts()).toEqual([1, 1, 1, 1, 1, 1]);

  await ask(ann, 'eraseAccount');
  expect(await counts()).toEqual([0, 0, 0, 0, 0, 0]);
  const all = await (await fetch(`${url}/export/hands`)).text();
  expect([all.includes(hand.id), all.includes(ann.id)]).toEqual([true, false]);
  for (const rows of ['moves', 'seats', 'matches']) {
    const text = await (await fetch(`${url}/export/hands?rows=${rows}`)).text();
    expect([text.includes(bob.id), text.includes(ann.id)]).toEqual([true, false]);
  }
});
