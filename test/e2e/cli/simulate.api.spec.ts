import { startTamperingRelay } from '../../support/tampering-socket';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { runGaigel } from '../../support/gaigel';
import { serverForSuite } from '../../support/server';
import { startTcpProxy } from '../../support/tcp-proxy';

const suite = serverForSuite();
const gaigel = (line: string) => runGaigel(line.split(' '));
const oneLineWith = (words: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^error: [^\\n]*${words}[^\\n]*\\n$`)),
});

describe('gaigel simulate and export', () => {
  it('export nothing from an empty archive', async () => {
    expect(await gaigel(`export --url ${suite.url}`)).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  it("play exactly the hands asked for, at the preset's usual size, and close the tables", async () => {
    const simulated = await gaigel(
      `simulate --url ${suite.url}/graphql --tables 2 --hands 3 --preset preisgaigel --json`,
    );
    const exported = await gaigel(`export --url ${suite.url}/`);

    expect(simulated).toMatchObject({ code: 0, stderr: '' });
    expect(JSON.parse(simulated.stdout)).toMatchObject({ hands: 3, verified: 3, tables: 2, players: 3 });
    const records = exported.stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(records).toMatchObject(
      Array(3).fill({ format: 'gaigel-hand/1', rules: { preset: 'preisgaigel', players: 3 } }),
    );
    const anybody = new Caller(suite.url);
    const { finishedHands } = await anybody.query(
      '{ finishedHands { nodes { tableId occupants { player { isBot } } } } }',
    );
    expect(finishedHands.nodes[0].occupants).toEqual(Array(3).fill({ player: { isBot: true } }));
    for (const { tableId } of finishedHands.nodes)
      expect(await anybody.table(tableId, 'closed')).toEqual({ closed: true });
  });

  it('need no more tables than hands', async () => {
    const { code, stdout } = await gaigel(`simulate --url ${suite.url} --tables 50 --hands 1 --players 2`);

    expect({ code, stdout }).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Hands played: 1, .* Deals verified: 1\.\n$/),
    });
  });

  it('leave private hands out of the export', async () => {
    const company = await Company.deal(suite.url, { visibility: 'private', rules: { players: 2 } });
    const { id } = (await company.endHandEarly()).hand;
    await company.host.query('query ($id: ID!) { finishedHand(id: $id, wait: true) { id } }', { id });

    expect(await gaigel(`export --url ${suite.url}`)).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining(id),
    });
  });

  it('fail at the first deal that does not verify', async () => {
    const relay = await startTamperingRelay(suite.url, { HandScored: ({ proof }) => proof.salts.reverse() });
    const { code, stdout, stderr } = await gaigel(
      `simulate --url ${relay.url} --tables 1 --hands 50 --players 2 --json`,
    );
    relay.close();

    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: The deal of hand \w+ does not verify\. The salt .*\n$/);
    expect(JSON.parse(stdout)).toMatchObject({ verified: 0 });
    expect(JSON.parse(stdout).hands).toBeLessThan(3);
  });

  it.each([
    ['--tables 0 --hands 1', 'whole number from 1 to 10000'],
    ['--tables 1 --hands 1.5', 'whole number from 1'],
    ['--tables 1', '--hands'],
    ['--tables 1 --hands 1 --players 5', '2, 3, 4 or 6'],
    ['--tables 1 --hands 1 --preset skat', 'standard, wikipedia'],
    ['--tables 1 --hands 1 --preset preisgaigel --players 4', 'for 3 players'],
    ['--tables 1 --hands 1 --url nowhere', 'must be an address'],
  ])('answer %s with one line', async (args, words) => {
    expect(await gaigel(`simulate --url ${suite.url} ${args}`)).toEqual(oneLineWith(words));
  });

  it.each(['export', 'simulate --tables 1 --hands 1'])(
    '%s says in one line that no server is there',
    async (command) => {
      const proxy = await startTcpProxy(Number(new URL(suite.url).port));
      proxy.faults.network = 'refused';
      const hungUp = await gaigel(`${command} --url http://127.0.0.1:${proxy.address.port}`);
      proxy.close();

      expect(hungUp).toEqual(oneLineWith('Is Gaigel running at http://127'));
      expect(await gaigel(`${command} --url ${suite.url}/elsewhere`)).toEqual(
        oneLineWith('Is Gaigel running'),
      );
    },
  );
});
