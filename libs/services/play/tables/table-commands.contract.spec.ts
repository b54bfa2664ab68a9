import { unlessRefused } from '@gaigel/refusal';
import { resolveSettings } from '@gaigel/table';
import { nodesPerTest } from '../../../../test/support/streams/nodes';
import { MAX_REMATCH_OFFERS } from './table-commands';

const rig = nodesPerTest();
const by = (playerId: string) => ({ actor: { playerId, isBot: false }, key: null });

it('offers only so many rematches for a closed table, and still takes a decline', async () => {
  const { commands } = await rig.start();
  const settings = unlessRefused(resolveSettings({ rules: { players: 4 }, onLeave: 'concede' }));
  const playerIds = ['asker', 'asked', 'other', 'leaver'];
  const occupants = playerIds.map((playerId) => ({ kind: 'player' as const, playerId, isBot: false }));
  const { id } = (await commands.create(by('asker'), { hostId: 'asker', settings, occupants })).table;
  await commands.execute(by('leaver'), id, { type: 'leave' });
  await commands.execute(by('asker'), id, { type: 'close' });

  for (let offers = 0; offers < MAX_REMATCH_OFFERS; offers++) {
    const { table } = await commands.rematch(by('asker').actor, id);
    await commands.declineRematch(by('asker').actor, table.id);
  }
  await expect(commands.rematch(by('asker').actor, id)).rejects.toMatchObject({
    details: { reason: 'TOO_MANY_REMATCH_OFFERS' },
  });
  expect((await commands.declineRematch(by('asked').actor, id)).table.id).toBe(id);
});
