import { isFailure } from '@gaigel/client';
import { Caller } from '../../support/api';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig } from '../../support/client-rig';

// No regular renewal of a ticket falls due here. One could end a hold before any device has seen it.
const suite = serverForSuite({ GAIGEL_TICKET_SECONDS: '3600' });
const { client, guest, proxy } = clientRig(suite);

it('keeps the lobby, my tables and presence true through a restart', async () => {
  const [ann, bob] = [await guest({}, 'Ann'), await guest()];
  const settings = { rules: { preset: 'wirtshaus' as const } };
  const search = { first: 100, filter: settings.rules };
  const gone = await ann.tables.create({ settings });
  const { tableId } = await ann.tables.create({ name: 'Stammtisch', settings });
  const lobby = await client().lobby.follow(search);
  const mine = await bob.lobby.followMyTables();
  const presence = await bob.presence.follow(tableId);
  const table = await ann.follow(tableId);
  await presence.until(({ playerIds }) => playerIds.includes(ann.id));

  const [unchanged] = lobby.value.tables;
  expect(unchanged).toMatchObject({
    name: 'Stammtisch',
    occupants: [{ player: { name: 'Ann' } }, null, null, null],
  });
  await ann.tables.close(gone.tableId);
  expect((await lobby.until(({ tables }) => tables.length === 1)).tables[0]).toBe(unchanged);

  await suite.server.restart();
  await bob.tables.join(tableId);
  await bob.follow(tableId);
  table.stop();
  await presence.until(({ seats }) => seats.join() === '1');
  expect(await lobby.until(({ tables }) => tables[0]!.freeSeats === 2)).toEqual(await bob.lobby.page(search));
  expect(await mine.until((tables) => tables.length === 1)).toEqual(await bob.lobby.myTables());

  lobby.stop();
  await ann.tables.close(tableId);
  expect(await Promise.all([lobby.ended, presence.ended])).toEqual([null, null]);
});

it('rejects what cannot be followed or queued for', async () => {
  await expect(client().lobby.followMyTables()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await expect(client().presence.follow('nowhere')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect((await guest()).quickPlay.join({ rules: { players: 5 } })).rejects.toMatchObject({
    field: 'players',
  });
});

describe('quick play', () => {
  it('gets one table although the answer that names it is lost', async () => {
    const request = { rules: { players: 2 } };
    const line = await proxy();
    const [ann, bob] = [await guest(), await guest({ url: line.url })];
    const place = await ann.quickPlay.join(request);
    line.faults.loseReplyTo = 'joinQuickPlay';
    const joining = bob.quickPlay.join(request);
    const tableId = await place.seated();
    line.faults.loseReplyTo = undefined;
    expect(await (await joining).seated()).toBe(tableId);
    expect(await bob.lobby.myTables()).toHaveLength(1);
  });

  it('tells whoever keeps aborting why they must wait, and for how long', async () => {
    const request = { rules: { players: 2, autoAus: true } };
    const [ann, bob] = [await guest(), await guest()];
    for (let count = 0; count < 3; count++) {
      expect(await ann.quickPlay.cooldown()).toBeNull();
      await bob.quickPlay.takeTicket(request);
      await ann.tables.leave((await ann.quickPlay.takeTicket(request)).tableId!);
    }
    const { aborts, remainingMs } = (await ann.quickPlay.cooldown())!;
    expect([aborts, Math.ceil(remainingMs / 60_000)]).toEqual([3, 2]);
    expect(await bob.quickPlay.cooldown()).toBeNull();
    const query = 'mutation { joinQuickPlay(key: "again") { ... on TryAgain { code reason retryAfterMs } } }';
    expect((await new Caller(suite.url, ann.token).query(query)).joinQuickPlay).toEqual({
      code: 'RATE_LIMITED',
      reason: 'ABORT_COOLDOWN',
      retryAfterMs: expect.any(Number),
    });
  });

  it('stops when the player leaves, or queues on another device', async () => {
    const phone = await guest();
    const first = await phone.quickPlay.join({ rules: { players: 6 } });
    const second = await client({ token: phone.token }).quickPlay.join();
    expect(isFailure(await first.seated().catch((error) => error), 'STOPPED')).toBe(true);
    expect(first.value.status).toBe('left');
    expect(await second.leave()).toMatchObject({ status: 'left' });
    expect(await second.ended).toBeNull();
  });
});

it('makes whole links, and joins and reads rules by them', async () => {
  const [ann, bob] = [await guest({ url: `${suite.url}/graphql` }), await guest()];
  const { tableId } = await ann.tables.create({ settings: { visibility: 'private' } });
  const link = await ann.links.toTable(tableId);
  expect(link).toBe(`${suite.url}/table/${tableId}?invite=${(await ann.tables.view(tableId)).inviteCode}`);
  await bob.links.join(link, { seat: 2 });
  expect((await bob.tables.view(tableId)).mySeat).toBe(2);

  const rulesLink = await ann.links.toRules({ meldDiss: true });
  expect(rulesLink).toBe(`${suite.url}/new?preset=standard&meldDiss=true`);
  expect(await bob.links.rulesIn(rulesLink)).toEqual(await bob.rules.resolve({ meldDiss: true }));
  await expect(bob.links.join(rulesLink)).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'link' });
});

it('shows a ticket on every device, keeps it while one follows it, and puts it on hold when none does', async () => {
  const request = { rules: { players: 2, meldDiss: true } };
  const [phone, bob] = [await guest(), await guest()];
  const laptop = client({ token: phone.token });
  const [onPhone, onLaptop] = [
    await phone.quickPlay.followMyTicket(),
    await laptop.quickPlay.followMyTicket(),
  ];
  expect(onLaptop.value).toEqual({ ticket: null });
  const { id } = await phone.quickPlay.takeTicket(request);
  await Promise.all([onPhone, onLaptop].map((each) => each.until(({ ticket }) => ticket?.id === id)));
  // Each device has just sent a renewal. A request behind it shows that the server has taken it up.
  await Promise.all([phone, laptop].map((each) => each.quickPlay.myTicket()));

  const holds: unknown[] = [];
  onLaptop.onChange(({ ticket }) => holds.push(ticket!.onHold));
  phone.close();
  await until(() => holds.length >= 2);
  expect(holds).toEqual([true, false]);
  onLaptop.stop();
  await until(async () => (await laptop.quickPlay.myTicket())!.onHold);
  expect(await bob.quickPlay.takeTicket(request)).toMatchObject({ status: 'waiting' });

  const { ticket } = await (await laptop.quickPlay.followMyTicket()).until(({ ticket }) => ticket!.tableId);
  expect(ticket).toMatchObject({ id, isMissedAtTable: true });
  await laptop.follow(ticket!.tableId!);
  expect(await laptop.quickPlay.myTicket()).toMatchObject({ isMissedAtTable: false });
  expect(await laptop.quickPlay.leave(id)).toMatchObject({ status: 'seated' });
});
