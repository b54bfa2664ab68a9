import { unlessRefused } from '@gaigel/refusal';
import { missingPlayerIds, resolveSettings } from '@gaigel/table';
import { nodesPerTest } from '../../../../test/support/streams/nodes';
import { until } from '../../../../test/support/until';
import { RematchOffers } from '../lobby/rematch-offers';
import { scheduleKeptSeatRelease } from './kept-seats';
import { Presence } from './presence';

const rig = nodesPerTest();
const by = (playerId: string) => ({ actor: { playerId, isBot: false }, key: null });
const settings = unlessRefused(resolveSettings({ rules: { players: 6 }, onLeave: 'concede' }));

it('frees the kept or taken seat of a player who has closed the app, but not of one who is elsewhere in it or only polls', async () => {
  const { node, commands, directory, reader } = await rig.start();
  const presence = new Presence(directory, null);
  const offers = new RematchOffers(node, directory, presence);
  rig.stopLater(presence);
  const playerIds = ['asker', 'closed', 'elsewhere', 'stayed', 'polls', 'leaver'];
  const occupants = playerIds.map((playerId) => ({ kind: 'player' as const, playerId, isBot: false }));
  const { id } = (await commands.create(by('asker'), { hostId: 'asker', settings, occupants })).table;
  const attend = async (playerId: string) =>
    presence.attend(id, playerId, await reader.follow(id, { playerId }, null));
  for (const playerId of ['closed', 'elsewhere']) (await attend(playerId)).end();
  await attend('stayed');
  const askersPage = await attend('asker');
  await commands.execute(by('leaver'), id, { type: 'leave' });

  const offerId = (await commands.rematch(by('asker').actor, id)).table.id;
  const firstPage = await offers.follow('elsewhere');
  await firstPage.next();
  rig.stopLater(scheduleKeptSeatRelease(node, commands, presence, 1));
  const missing = () => missingPlayerIds(directory.get(offerId)!);
  await until(() => !missing().includes('closed'));
  expect(missing()).toEqual(['elsewhere', 'stayed', 'polls']);

  firstPage.end();
  await until(() => !missing().includes('elsewhere'));
  expect(missing()).toEqual(['stayed', 'polls']);
  expect(directory.get(offerId)!.rematchDeclines).toContainEqual({ playerId: 'closed', cause: 'left' });

  askersPage.end();
  await until(() => directory.get(offerId)!.closed);
  expect(directory.get(offerId)!.matchId).toBeNull();
});

it('lists every rematch that keeps a seat for a player', async () => {
  const { node, commands, directory } = await rig.start();
  const presence = new Presence(directory, null);
  const offers = new RematchOffers(node, directory, presence);
  rig.stopLater(presence);
  const playerIds = ['asker', 'asked', 'c', 'd', 'e', 'leaver'];
  const occupants = playerIds.map((playerId) => ({ kind: 'player' as const, playerId, isBot: false }));
  const offerIds = await Promise.all(
    Array.from({ length: 7 }, async () => {
      const { id } = (await commands.create(by('asker'), { hostId: 'asker', settings, occupants })).table;
      await commands.execute(by('leaver'), id, { type: 'leave' });
      return (await commands.rematch(by('asker').actor, id)).table.id;
    }),
  );
  expect((await offers.list('asked')).offers.map(({ id }) => id).sort()).toEqual(offerIds.sort());
});
