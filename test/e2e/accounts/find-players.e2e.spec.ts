import { accountCollection, passesFor } from '@gaigel/accounts';
import { clientRig } from '../../support/client-rig';
import { serverForSuite } from '../../support/server';
import { storageForSuite } from '../../support/open-storage';
import { ask, member, PASSWORD } from '../../support/members';

const suite = serverForSuite();
const storage = storageForSuite(suite);
const rig = clientRig(suite);

it('finds registered players by any word of their name, however it is typed', async () => {
  for (const name of ['Jörg Weiß', 'jörgle', 'Jörg🂡', 'Joerg', 'Jörh', 'Hans-Jörg', '.*%'])
    await member(suite.url, name);
  await ask(await member(suite.url, 'Jörg Weg'), 'eraseAccount', { password: PASSWORD });
  await ask(await member(suite.url, 'Jörg Alt'), 'rename', { name: 'Udo Neu' });
  const client = await rig.guest({}, 'Jörg Gast');
  const find = async (name: string, first?: number) =>
    (await client.players.find(name, { first })).map((player) => player.name);

  const all = ['Jörg Weiß', 'jörgle', 'Jörg🂡', 'Hans-Jörg', 'Joerg'];
  expect(await find(' JO\u0308RG')).toEqual(all);
  expect(await find('jörg', 2)).toEqual(['Jörg Weiß', 'jörgle']);
  expect(await find('weiss joerg')).toEqual(['Jörg Weiß']);
  expect([await find('neu'), await find('alt')]).toEqual([['Udo Neu'], []]);
  expect(await find('.*')).toEqual(['.*%']);
  expect(await find('%')).toEqual([]);
  await expect(find(' ')).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'name' });
  await expect(find('j', 101)).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'first' });

  const pages: string[][] = [];
  for (let after: string | null = null, hasNextPage = true; hasNextPage;) {
    const { nodes, pageInfo } = await client.players.search('jörg', { first: 2, after });
    pages.push(nodes.map(({ name }) => name));
    ({ endCursor: after, hasNextPage } = pageInfo);
  }
  expect(pages).toEqual([all.slice(0, 2), all.slice(2, 4), all.slice(4)]);
  await expect(client.players.search('j', { after: 'x' })).rejects.toMatchObject({ code: 'INVALID_CURSOR' });
});

it('reads each page of a search along an index', async () => {
  const queries = passesFor('j').flatMap((pass) => [pass.query(), pass.query('jo')]);
  const plans = await Promise.all(queries.map((query) => storage.store.explain(accountCollection, query)));
  const [byName, byWord] = [['login.nameKey'], ['login.searchKeys', 'login.nameKey']];
  expect(plans).toEqual([byName, byName, byWord, byWord].map((index) => ({ index, sorts: false })));
});
