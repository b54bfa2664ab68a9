import { ReadModelStore } from '@gaigel/read-models';
import { KEPT_COLLECTIONS } from '../../../libs/services/maintenance/backup/contents';
import { Caller } from '../../support/api';
import { clientRig } from '../../support/client-rig';
import { gaigelOutput, runGaigel } from '../../support/gaigel';
import { freshName, member, openFeed, signIn, verdictOn } from '../../support/members';
import { storageForSuite } from '../../support/open-storage';
import { known, serverOnFrozenData } from './frozen';

const exportOf = async (nameOrId: string, env: Record<string, string>) =>
  JSON.parse(await gaigelOutput(['export-account', nameOrId], env));
const idsOf = (nodes: { id: string }[]) => nodes.map(({ id }) => id);

let offline: any;
const suite = serverOnFrozenData(async (env) => {
  offline = await exportOf('ANN', env);
});
const storage = storageForSuite(suite);
const rig = clientRig(suite);
const gaigel = (...args: string[]) => runGaigel(args, { env: suite.site.env });

it('exports all that a player has played, though no server has run since an upgrade', async () => {
  const { id, token } = known.players.ann;
  const served = await new Caller(suite.url, token).query(`{
    myData { player { statistics { hands wins points } ratings { players mu } }
      texts(first: 100) { nodes { kind text at } } hands(first: 100) { nodes { record } } }
    finishedMatches(playerId: "${id}", first: 100) { nodes { id } }
    pastTournaments(playerId: "${id}") { nodes { id name } } }`);
  const { player, texts, hands } = served.myData;
  expect(offline).toMatchObject({
    player: { id, name: 'Ann', isRegistered: true },
    isBanned: false,
    statistics: player.statistics,
    ratings: player.ratings,
    texts: texts.nodes,
    hands: hands.nodes.map(({ record }: any) => record),
    matches: served.finishedMatches.nodes,
    tournaments: expect.arrayContaining(served.pastTournaments.nodes.map(expect.objectContaining)),
  });
  const lists = ['ratings', 'ratingHistory', 'texts', 'hands', 'matches', 'tournaments'];
  expect(lists.filter((name) => offline[name].length === 0)).toEqual([]);
});

it('exports and erases a banned player, whole, and with no secret of theirs or of a reporter', async () => {
  const [rude, victim] = [await member(suite.url), await member(suite.url)];
  const [own, other] = [rig.client({ token: rude.token }), rig.client({ token: victim.token })];
  const { tableId } = await own.tables.create({ settings: { visibility: 'public' } });
  await other.tables.join(tableId);
  const lines = Array.from({ length: 103 }, () => freshName('Line'));
  for (const line of lines) await own.chat.post(tableId, line);
  const last = (await other.chat.lines(tableId)).at(-1)!;
  await other.moderation.reportChatLine(tableId, last.cursor, { comment: 'Said by the victim' });
  await own.moderation.reportName(victim.id, { comment: 'Out of spite' });
  await own.blocks.block(known.players.bob.id);
  await rig.client({ token: known.players.carl.token }).blocks.block(rude.id);
  const { id: tournamentId } = await own.tournaments.create({ name: 'Called off' });
  await own.tournaments.cancel(tournamentId);
  const { id, proof, ...record } = known.exported.find(({ imported }: any) => !imported);
  const [imported] = await own.imports.add([record]);
  await gaigel('ban', rude.name, '--reason', 'Insults');

  const data = await exportOf(rude.name, suite.site.env);
  expect(data).toMatchObject({
    player: { id: rude.id, name: rude.name },
    isBanned: true,
    hasRecoveryCode: true,
    blocks: [{ playerId: known.players.bob.id }],
    abuseReports: [{ kind: 'name', playerId: victim.id, comment: 'Out of spite', isOpen: true }],
    moderationReceived: [{ kind: 'ban', reason: 'Insults' }],
    tournaments: [{ id: tournamentId, ending: { outcome: 'cancelled' } }],
    hands: [],
  });
  expect(idsOf(data.imports)).toEqual([imported!.handId]);
  expect(data.abuseReportsAgainst).toEqual([
    { kind: 'chatLine', isOpen: false, closedBy: 'ban', text: last.text },
  ]);
  const typed = [...lines, 'Out of spite', 'Called off'];
  expect(data.texts.map(({ text }: any) => text).toSorted()).toEqual(typed.toSorted());
  for (const secret of ['argon2', 'Hash', 'Said by the victim', known.players.carl.id])
    expect(JSON.stringify(data)).not.toContain(secret);

  const left = async () => {
    const kept = JSON.stringify(
      await Promise.all(KEPT_COLLECTIONS.map(({ name }) => storage.documents('private', name))),
    );
    return [rude.name, ...typed].filter((text) => kept.includes(text));
  };
  expect(await gaigel('erase-account', rude.name)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`^error: .*${rude.id}.*--yes`),
  });
  expect(await left()).toHaveLength(typed.length + 1);
  expect(await gaigel('erase-account', rude.name, '--yes')).toEqual({
    code: 0,
    stdout: `${rude.name} (${rude.id}) is erased.\n`,
    stderr: '',
  });
  expect(await left()).toEqual([]);
  expect(await verdictOn(rude)).toBe('UNAUTHENTICATED');
  expect((await signIn(suite.url, rude.name)).code).toBe('WRONG_CREDENTIALS');
  expect((await gaigel('erase-account', rude.id, '--yes')).code).toBe(0);
  expect(await gaigel('export-account', rude.id)).toMatchObject({ code: 1, stdout: '' });
});

it('erases a guest at their table, and a player while no server runs', async () => {
  const guest = await Caller.guest(suite.url);
  const feed = await openFeed(guest);
  expect((await gaigel('erase-account', guest.id, '--yes')).code).toBe(0);
  expect(await feed.failure()).toBe(4403);

  const { id } = known.players.ann;
  const serving = new ReadModelStore(storage.store);
  const mentions = async () => {
    const models = await Promise.all(
      ['hands', 'matches', 'ratings'].map((name) => serving.find({ name, scope: 'public', indexes: [] }, {})),
    );
    return models.map((documents) => JSON.stringify(documents).includes(id));
  };
  await suite.server.stop();
  expect(await mentions()).toEqual([true, true, true]);
  expect((await gaigel('erase-account', 'Ann', '--yes')).code).toBe(0);
  expect(await mentions()).toEqual([false, false, false]);
});
