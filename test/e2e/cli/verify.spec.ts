import { commitmentOf, cutOf, deckOf, lotsOf } from '@gaigel/fair-deal';
import { runGaigel } from '../../support/gaigel';

const seed = '0f'.repeat(32);
const OTHER_SEED = 'ab'.repeat(32);

function fairRecord(changes: object = {}): any {
  const proof = {
    commitment: commitmentOf(seed),
    seed,
    salts: ['12'.repeat(16), null, '34'.repeat(16)],
    cut: 20,
    cutBy: 'player',
    ...changes,
  };
  const deal = { dealer: 2, knock: proof.cut === null, deck: deckOf(proof).join(' '), lots: lotsOf(seed, 3) };
  return { format: 'gaigel-hand/1', id: 'h1', rules: { players: 3 }, ...deal, moves: [], proof };
}

const TAMPERINGS: [fault: string, tamper: (record: any) => unknown][] = [
  ['wrongSeed', ({ proof }) => (proof.seed = OTHER_SEED)],
  ['wrongSeed', ({ proof }) => (proof.commitment = commitmentOf(OTHER_SEED))],
  [
    'wrongDeck',
    ({ proof }) => Object.assign(proof, { seed: OTHER_SEED, commitment: commitmentOf(OTHER_SEED) }),
  ],
  ['wrongDeck', ({ proof }) => (proof.salts[0] = null)],
  ['wrongDeck', ({ proof }) => proof.salts.reverse()],
  ['wrongDeck', ({ proof }) => proof.cut++],
  ['wrongDeck', (record) => (record.deck = record.deck.split(' ').reverse().join(' '))],
  ['wrongLots', ({ lots }) => lots.reverse()],
  ['wrongKnock', (record) => (record.knock = true)],
  ['wrongKnock', ({ proof }) => (proof.cut = null)],
  [
    'cutNotFromSeed',
    (record) => Object.assign(record, fairRecord({ cutBy: 'seed', cut: (cutOf(seed) % 47) + 1 })),
  ],
  ['cutNotFromSeed', (record) => Object.assign(record, fairRecord({ cutBy: 'seed', cut: null }))],
  ['malformedProof', (record) => (record.proof = 'fair')],
  ['malformedProof', ({ proof }) => (proof.seed = 7)],
  ['malformedProof', ({ proof }) => proof.salts.pop()],
  ['malformedProof', ({ proof }) => (proof.salts[1] = '')],
  ['malformedProof', ({ proof }) => (proof.cut += 48)],
  ['malformedProof', ({ proof }) => delete proof.cutBy],
  ['noProof', (record) => delete record.proof],
  ['malformedRecord', (record) => delete record.deck],
];

const lines = (records: unknown[]) => records.map((record) => JSON.stringify(record)).join('\n');

describe('gaigel verify', () => {
  it('passes a cut, a knock and a cut from the seed', async () => {
    const input = lines([
      fairRecord(),
      fairRecord({ cut: null }),
      fairRecord({ cutBy: 'seed', cut: cutOf(seed) }),
    ]);

    expect(await runGaigel(['verify', '-'], { input })).toEqual({
      code: 0,
      stdout: 'Deals verified: 3 of 3.\n',
      stderr: '',
    });
  });

  it('catches each kind of tampering, and goes on', async () => {
    const tampered = TAMPERINGS.map(([, tamper]) => {
      const record = fairRecord();
      tamper(record);
      return record;
    });

    const { code, stdout } = await runGaigel(['verify', '--json', '-'], {
      input: lines([...tampered, fairRecord()]),
    });

    expect(code).toBe(1);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      ...TAMPERINGS.map(([fault], index) => ({
        verified: false,
        fault,
        message: expect.any(String),
        id: 'h1',
        file: '-',
        line: index + 1,
      })),
      { verified: true, id: 'h1', file: '-', line: TAMPERINGS.length + 1 },
    ]);
  });

  it('names the line and the cause', async () => {
    const input = `${lines([fairRecord(), { ...fairRecord(), proof: null }])}\n{"format": }`;

    const { code, stdout } = await runGaigel(['verify', '-'], { input });

    expect(code).toBe(1);
    expect(stdout.split('\n')).toEqual([
      'standard input, line 2: The record has no proof.',
      expect.stringMatching(/^standard input, line 3: The record is not valid JSON/),
      'Deals verified: 1 of 3.',
      '',
    ]);
  });

  it('fails for a file that it cannot read, and checks the others', async () => {
    expect(await runGaigel(['verify', 'no-such-file', '-'], { input: lines([fairRecord()]) })).toEqual({
      code: 1,
      stdout: 'Deals verified: 1 of 1.\n',
      stderr: 'error: Cannot read no-such-file: no such file or directory.\n',
    });
  });

  it('does not pass an empty input, such as that of an export that failed', async () => {
    expect(await runGaigel(['verify', '-'])).toEqual({
      code: 1,
      stdout: '',
      stderr: 'error: There is no record in standard input.\n',
    });
  });
});
