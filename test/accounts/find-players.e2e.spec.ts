import { accountCollection, nameQuery } from '@gaigel/accounts';
import { clientRig } from '../e2e/client-rig';
import { serverForSuite } from '../support/server';
import { besideForSuite } from './beside';
import { ask, member, PASSWORD } from './members';

const suite = serverForSuite();
const beside = besideForSuite(suite);
const rig = clientRig(suite);

it('finds registered players by the beginning of their name, however it is typed', async () => {
  for (const name of ['Jörg Weiß', 'jörgle', 'Jörg🂡', 'Jorg', 'Jörh', 'Hans-Jörg', '.*%'])
    await member(suite.url, name);
  await ask(await member(suite.url, 'Jörg Weg'), 'eraseAccount', { password: PASSWORD });
  const client = await rig.guest({}, 'Jörg Gast');
  const find = async (name: string, first?: number) =>
    (await client.players.find(name, { first })).map((player) => player.name);

  expect(await find(' JO\u0308RG')).toEqual(['Jörg Weiß', 'jörgle', 'Jörg🂡']);
  expect(await find('jörg', 2)).toEqual(['Jörg Weiß', 'jörgle']);
  expect(await find('jörg weiss')).toEqual(['Jörg Weiß']);
  expect(await find('.*')).toEqual(['.*%']);
  expect(await find('%')).toEqual([]);
  await expect(find(' ')).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'name' });
  await expect(find('j', 101)).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'first' });
  expect(await beside.store.explain(accountCollection, nameQuery('j', 10))).toEqual({
    index: ['login.nameKey'],
    sorts: false,
  });
});
