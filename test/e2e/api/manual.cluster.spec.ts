import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { parse, validate } from 'graphql';
import { schema } from '../../support/schema-walk';
import { serverForSuite } from '../../support/server';

const suite = serverForSuite();
const example = (language: string, page = 'api') =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(
    readFileSync(`docs/clients/${page}.md`, 'utf8'),
  )![1]!;

it('plays the first card as the manual shows', async () => {
  const { stdout } = await promisify(execFile)('sh', ['-c', example('sh')], {
    env: { ...process.env, URL: suite.url },
  });
  const { move } = JSON.parse(stdout.trim().split('\n').at(-1)!).data;
  expect(move.table.hand.trick).toEqual([{ seat: 0, card: expect.stringMatching(/^[EBHS][ATKOU7]$/) }]);
});

it("plays a match with Python's gql as the manual shows", async () => {
  // The packages in docs/examples/requirements.txt must be installed for this Python.
  const python = process.env.GAIGEL_TEST_PYTHON ?? 'python3';
  const { stdout, stderr } = await promisify(execFile)(python, [
    '-c',
    example('python', 'recipes'),
    suite.url,
  ]);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^(Score: \[\d+, \d+\]\n){2,}$/), '']);
});

it("has the subscription of the manual's example", () => {
  expect(validate(schema, parse(example('graphql')))).toEqual([]);
});
