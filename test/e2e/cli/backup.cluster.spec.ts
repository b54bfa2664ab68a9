import { join } from 'node:path';
import { ask, callerOf, member, PASSWORD, signIn, verdictOn } from '../../support/members';
import { Caller } from '../../support/api';
import { Company, playACardEach } from '../../support/company';
import { runGaigel } from '../../support/gaigel';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';

const SQLITE = { GAIGEL_KAFKA_BROKERS: '', GAIGEL_MONGO_URL: '' };
const sites = [freshSite(SQLITE), freshSite(), freshSite(SQLITE)] as const;
afterAll(() => Promise.all(sites.map((site) => site.cleanUp())));

const RATINGS = '{ leaderboard(players: 2, withProvisional: true) { nodes { playerId rating matches } } }';

/** Plays a rated match that the loser concedes. */
async function ratedMatch(winner: Caller, loser: Caller) {
  const { tableId } = await winner.must('createTable', { settings: { rated: true, rules: { players: 2 } } });
  await loser.must('joinTable', { tableId });
  await winner.must('startTable', { tableId });
  await playACardEach([winner, loser], tableId);
  await loser.must('leaveTable', { tableId });
}

async function archiveAt(url: string, { hands, matches }: { hands: number; matches: number }) {
  return until(async () => {
    const exported = await (await fetch(`${url}/export/hands`)).text();
    const { nodes: ratings } = (await new Caller(url).query(RATINGS)).leaderboard;
    return exported.split('\n').length > hands && ratings[0]?.matches >= matches
      ? { exported, ratings }
      : null;
  });
}

it('moves a running club from SQLite to Kafka and MongoDB, and back', async () => {
  let server = await sites[0].startServer();
  const [ann, ben, cem] = await Promise.all([member(server.url), member(server.url), member(server.url)]);
  await ask(cem, 'eraseAccount', { password: PASSWORD });
  let company = await Company.deal(server.url, { rules: { players: 2 } });
  await company.host.must('chat', { tableId: company.tableId, text: 'Gut Blatt, Rösle!' });

  for (const [moves, from] of sites.slice(0, -1).entries()) {
    const to = sites[moves + 1]!;
    const file = join(from.env.GAIGEL_DATA_DIR!, 'club.backup');
    await ratedMatch(ann.at(server.url), ben.at(server.url));
    await ratedMatch(ben.at(server.url), ann.at(server.url));
    await company.finishHand();
    for (let step = 0; step < 3; step++) await company.step();
    const sizes = { hands: moves + 1, matches: 2 * (moves + 1) };
    const [archive, views] = await Promise.all([archiveAt(server.url, sizes), company.views()]);

    // Others go on signing up and sitting down.
    const backingUp = runGaigel(['backup', file], { env: from.env });
    await Company.gather(server.url);
    expect(await backingUp).toMatchObject({ code: 0 });
    await server.stop();
    expect(await runGaigel(['restore', file], { env: to.env })).toMatchObject({ code: 0 });

    server = await to.startServer();
    company = company.at(server.url);
    expect(await archiveAt(server.url, sizes)).toEqual(archive);
    expect(await company.views()).toEqual(views);
    expect(await company.host.table(company.tableId, 'chat { text }')).toEqual({
      chat: [{ text: 'Gut Blatt, Rösle!' }],
    });
    expect(callerOf(server.url, await signIn(server.url, ann.name)).id).toBe(ann.id);
    expect(await signIn(server.url, cem.name)).toMatchObject({ code: 'WRONG_CREDENTIALS' });
    expect(await verdictOn(cem.at(server.url))).toBe('UNAUTHENTICATED');
    expect(await runGaigel(['restore', file], { env: from.env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('The target is not empty'),
    });
  }

  await company.finishHand();
  await ratedMatch(ann.at(server.url), ben.at(server.url));
  expect((await archiveAt(server.url, { hands: 3, matches: 5 })).ratings).toMatchObject([
    { matches: 5 },
    { matches: 5 },
  ]);
  expect(await runGaigel(['audit'], { env: sites[2].env })).toMatchObject({ code: 0 });
});
