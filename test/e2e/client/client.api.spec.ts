import { GaigelError, hasReason } from '@gaigel/client';
import { serverForSuite } from '../../support/server';
import { botMoveAt, clientRig, playUntil } from '../../support/client-rig';

const suite = serverForSuite();
const rig = clientRig(suite);

describe('the client', () => {
  it('signs in, and comes back with the token', async () => {
    const { token, id } = await rig.guest({}, 'Rösle');

    expect(await rig.client({ token }).players.me()).toMatchObject({ id, name: 'Rösle' });
    expect(await rig.client().players.get(id)).toMatchObject({ name: 'Rösle', isBot: false });
  });

  it('reads the rules', async () => {
    const { rules } = rig.client({ url: `${suite.url}/graphql/` });

    expect((await rules.presets()).map(({ name }) => name)).toContain('wirtshaus');
    const { options } = await rules.resolve({ preset: 'wirtshaus', players: 6 });
    expect(options.handSize).toBe(4);
    expect(Object.keys(options)).toEqual(
      expect.arrayContaining((await rules.options()).map(({ name }) => name)),
    );
  });

  it('arranges a private table, and its players talk', async () => {
    const [host, friend] = [await rig.guest({}, 'Host'), await rig.guest({}, 'Friend')];
    const { tableId } = await host.tables.create({ name: 'Stammtisch', settings: { visibility: 'private' } });
    const { inviteCode } = await host.tables.view(tableId);
    await expect(friend.follow(tableId)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    const table = await friend.follow(tableId, { inviteCode });

    await host.tables.seatBot(tableId, { seat: 3 });
    await host.tables.clearSeat(tableId, 3);
    await host.tables.changeSettings(tableId, { visibility: 'private', rules: { players: 2 } });
    await table.reach(await friend.tables.join(tableId, { inviteCode }));
    await host.chat.post(tableId, 'Grüß Gott');
    await table.reach(await friend.chat.mute(tableId, host.id));

    expect(table.view).toMatchObject({ mySeat: 1, mutedIds: [host.id], seats: [{}, {}] });
    const line = { text: 'Grüß Gott', author: { name: 'Host' } };
    expect(table.events.filter(({ __typename }) => __typename === 'ChatPosted')).toMatchObject([line]);
    expect(await host.chat.lines(tableId)).toMatchObject([line]);
    expect(await friend.tables.names(tableId)).toMatchObject({
      name: 'Stammtisch',
      seats: [{ occupant: { player: { name: 'Host' } } }, { occupant: { player: { name: 'Friend' } } }],
    });
    await friend.tables.leave(tableId);
    expect((await host.tables.view(tableId)).seats[1]!.occupant).toBeNull();
  });

  it('plays a match, finds it in the archive, and asks for a rematch', async () => {
    const clients = await Promise.all([0, 1, 2, 3].map(() => rig.guest()));
    const host = clients[0]!;
    const tables = await rig.seat(clients, { format: { hands: 2 } });
    await tables[2]!.knock();
    await tables[0].reach(await tables[0].signal({ lead: 'H' }));
    await tables[0].takeSeatBack();
    await playUntil(tables, () => tables[0].view.phase === 'ended');

    const ids = tables[0].verdicts.map(({ handId }) => handId).reverse();
    const search = { playerId: host.id, first: 1, waitFor: ids[0] };
    const records = [];
    for await (const record of host.archive.records(search)) records.push(record);
    expect(records.map(({ id }) => id)).toEqual(ids);
    expect(await host.archive.hands(search)).toMatchObject({
      nodes: [{ id: ids[0] }],
      pageInfo: { hasNextPage: true },
    });
    expect(await host.archive.hand(ids.at(-1)!)).toMatchObject({ number: 1, proof: { cut: null } });
    expect((await host.archive.replay(ids.at(-1)!)).events).toContainEqual(
      expect.objectContaining({ __typename: 'SignalSent', signal: { kind: 'lead', suit: 'H' } }),
    );
    expect(await host.players.statistics(host.id)).toMatchObject({ hands: ids.length });
    const rematch = await host.tables.rematch(tables[0].id);
    expect(await host.tables.view(rematch.tableId)).toMatchObject({ rematchOfId: tables[0].id, mySeat: 0 });
  });

  it('gives typed failures', async () => {
    const player = await rig.guest();
    const [mine, theirs] = await rig.deal(player, await rig.guest());
    const failureOf = (request: Promise<unknown>) => request.catch((error) => error);
    const olderView = theirs.view;

    const illegal = await failureOf(mine.move({ verb: 'aus' }));
    expect(illegal).toBeInstanceOf(GaigelError);
    expect(illegal).toMatchObject({ code: 'ILLEGAL_MOVE', rule: 'ausNeedsTrick' });
    await mine.move(botMoveAt(mine)!);
    await theirs.until(({ awaitedSeat }) => awaitedSeat === 1);
    expect(await failureOf(theirs.move(botMoveAt(theirs)!, olderView))).toMatchObject({ code: 'STALE_MOVE' });
    expect(await failureOf(player.rules.resolve({ players: 5 }))).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'players',
    });
    expect(await failureOf(mine.move({ verb: 'play', card: 'XX' as any }))).toMatchObject({
      code: 'INVALID_INPUT',
    });
    expect(await failureOf(player.archive.hand('none'))).toMatchObject({ code: 'NOT_FOUND' });
    expect(await failureOf(rig.client().tables.create())).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  it('tells the causes of one code apart, in results and in errors', async () => {
    const player = await rig.guest();
    const failureOf = (request: Promise<unknown>) => request.catch((error) => error) as Promise<GaigelError>;

    const failures = await Promise.all(
      [
        player.account.createRecoveryCode('no password'),
        player.moderation.ban(player.id, 'Testing'),
        player.moderation.reports(),
        player.account.rename('x'.repeat(25)),
        player.account.rename('\u200b'),
        player.account.rename('x'.repeat(70_000)),
        player.tables.view('none'),
      ].map(failureOf),
    );

    expect(failures.map(({ code, reason }) => [code, reason])).toEqual([
      ['FORBIDDEN', 'NOT_REGISTERED'],
      ['FORBIDDEN', 'NOT_MODERATOR'],
      ['FORBIDDEN', 'NOT_MODERATOR'],
      ['INVALID_INPUT', 'TEXT_TOO_LONG'],
      ['INVALID_INPUT', 'TEXT_EMPTY'],
      ['LIMIT_EXCEEDED', 'REQUEST_TOO_LARGE'],
      ['NOT_FOUND', undefined],
    ]);
    expect(failures.filter((failure) => hasReason(failure, 'NOT_MODERATOR'))).toHaveLength(2);
    expect((await failureOf(player.tables.leave('none'))).reason).toBeUndefined();
  });

  it('stops all that is under way, so that nothing is done in the name of the next player', async () => {
    const [ann, bob] = [await rig.guest(), await rig.guest({}, 'Bob')];
    const table = await ann.follow((await ann.tables.create()).tableId);
    // The new socket is not open yet, so the request has to wait.
    ann.useToken(ann.token);
    const renaming = ann.account.rename('Ann');

    ann.stopAll();
    ann.useToken(bob.token);

    await expect(renaming).rejects.toMatchObject({ code: 'STOPPED' });
    expect(await table.ended).toBeNull();
    expect(await ann.players.me()).toMatchObject({ id: bob.id, name: 'Bob' });
  });

  it('says why a table cannot be followed any further', async () => {
    const host = await rig.guest();
    const { tableId } = await host.tables.create({ settings: { onlookers: false, rules: { players: 2 } } });
    const watched = await rig.client().follow(tableId);

    await host.tables.seatBot(tableId);
    await host.tables.start(tableId);

    expect(await watched.ended).toMatchObject({ code: 'FORBIDDEN' });
    await expect(watched.until(() => false)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });
});
