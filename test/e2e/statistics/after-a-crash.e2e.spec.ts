import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Caller } from '../../support/api';
import { onCluster, sized } from '../../support/deployment';
import { runGaigel, spawnGaigel } from '../../support/gaigel';
import { type CountedHand, recount } from '../../support/read-models/scripted-table';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const SIMULATIONS = [
  { preset: 'standard', players: 4 },
  { preset: 'standard', players: 2 },
  { preset: 'wikipedia', players: 4 },
  { preset: 'wirtshaus', players: 6 },
  { preset: 'preisgaigel', players: 3 },
];
const HANDS_EACH = sized({ long: 40, full: 10 });
const HANDS = SIMULATIONS.length * HANDS_EACH;
const HANDS_BEFORE_KILL = sized({ long: 30, full: 10 });
const SLOW_MS = 600_000;

const suite = serverForSuite();
const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

async function archivedHands() {
  const hands: any[] = [];
  for (let after = null, isLast = false; !isLast;) {
    const { finishedHands }: any = await new Caller(suite.url).query(
      `query ($after: String) { finishedHands(first: 100, after: $after) {
        nodes { id matchId number startedAt endedAt occupants { playerId } } pageInfo { endCursor hasNextPage } } }`,
      { after },
    );
    hands.push(...finishedHands.nodes);
    after = finishedHands.pageInfo.endCursor;
    isLast = !finishedHands.pageInfo.hasNextPage;
  }
  return hands;
}

function trumpsOf({ rules, knock, deck }: any): string {
  const cardsEach = rules.trumpTurn === 'afterFirstPacket' && !knock ? rules.handSize - 2 : rules.handSize;
  return deck.split(' ')[rules.players * cardsEach][0];
}

/** Only two sides play for a stake. */
function isGigackel({ rules, result, points, moves }: any, tricks: number[]): boolean {
  if (rules.players === 3 || !['aus', 'zweiteAlte', 'playedOut'].includes(result.reason)) return false;
  const loser = result.ranking[1];
  const isSpared = moves.some((move: string) => move.endsWith('aufDissle') && parseInt(move) % 2 === loser);
  return !isSpared && (tricks[loser] === 0 || (rules.doubleUnder30 && points[loser] < 30));
}

/** Reads a record by the words of the rules, without the referee. `tricks` is by side, as `gaigel check` gives it. */
function countedHandOf(record: any, tricks: number[]): CountedHand {
  const { playerIds, points, result } = record;
  const ownMoves = record.moves.map((text: string) => {
    const [seat, verb, suit] = text.split(' ');
    return { seat: Number(seat), move: { verb, suit } };
  });
  return {
    playerIds,
    trumps: trumpsOf(record),
    ownMoves,
    end: { points, result, gigackel: isGigackel(record, tricks) },
  };
}

describe(`${HANDS} hands through a SIGKILL`, () => {
  let simulations: ReturnType<typeof spawnGaigel>[] = [];
  let outcomes: Awaited<ReturnType<typeof runGaigel>>[];
  let killedAt: string;
  let archived: any[];
  let exported: string;
  let records: any[];
  let verdicts: any[];

  beforeAll(async () => {
    simulations = SIMULATIONS.map(({ preset, players }) =>
      spawnGaigel(
        `simulate --url ${suite.url} --tables 2 --hands ${HANDS_EACH} --preset ${preset} --players ${players} --json`.split(
          ' ',
        ),
      ),
    );
    await until(async () => {
      const hands = await archivedHands();
      const players = new Set(
        hands.flatMap(({ occupants }) => occupants.map(({ playerId }: any) => playerId)),
      );
      const seats = SIMULATIONS.reduce((sum, { players }) => sum + 2 * players, 0);
      return hands.length >= HANDS_BEFORE_KILL && players.size === seats;
    }, SLOW_MS);
    await suite.server.stop('SIGKILL');
    killedAt = new Date().toISOString();
    await suite.server.start();
    outcomes = await Promise.all(simulations.map(({ exited }) => exited));

    archived = await archivedHands();
    exported = (await runGaigel(['export', '--url', suite.url])).stdout;
    records = jsonLines(exported);
    // The export has an order of its own.
    const place = new Map(records.map(({ id }, index) => [id, index]));
    archived.sort((a, b) => place.get(a.id)! - place.get(b.id)!);
    verdicts = jsonLines((await runGaigel(['check', '--json', '-'], { input: exported })).stdout);
  }, SLOW_MS);

  afterAll(() => simulations.forEach(({ child }) => child.kill('SIGKILL')));

  it('lets every table carry on', () => {
    expect(outcomes).toMatchObject(SIMULATIONS.map(() => ({ code: 0, stderr: '' })));
    expect(outcomes.map(({ stdout }) => JSON.parse(stdout))).toMatchObject(
      SIMULATIONS.map((simulation) => ({ ...simulation, hands: HANDS_EACH, verified: HANDS_EACH })),
    );
    expect(archived.some(({ startedAt, endedAt }) => startedAt < killedAt && killedAt < endedAt)).toBe(true);
  });

  it('archives and exports each hand once', () => {
    expect(new Set(archived.map(({ id }) => id)).size).toBe(HANDS);
    expect(records.map(({ id }) => id)).toEqual(archived.map(({ id }) => id));
    for (const match of new Set(archived.map(({ matchId }) => matchId))) {
      const numbers = archived.filter(({ matchId }) => matchId === match).map(({ number }) => number);
      expect(numbers.sort((a, b) => a - b)).toEqual(numbers.map((_, index) => index + 1));
    }
    for (const { preset, players } of SIMULATIONS) {
      expect(
        records.filter(({ rules }) => rules.preset === preset && rules.players === players),
      ).toHaveLength(HANDS_EACH);
    }
  });

  it('exports records with whose results the referee agrees', () => {
    const outcome = ({ points, result }: any) => ({ points, result });
    expect(records.filter(({ result }) => !result?.reason)).toEqual([]);
    expect(verdicts.map(outcome)).toEqual(records.map(outcome));
  });

  it('exports proofs that hold, with every seat’s salt in a first deal', async () => {
    expect(await runGaigel(['verify', '-'], { input: exported })).toMatchObject({
      code: 0,
      stdout: `Deals verified: ${HANDS} of ${HANDS}.\n`,
    });
    const firstHands = records.filter((_, index) => archived[index].number === 1);
    expect(firstHands.flatMap(({ proof }) => proof.salts)).not.toContain(null);
  });

  it('keeps statistics that match a recount from the export', async () => {
    const hands = records.map((record, index) => countedHandOf(record, verdicts[index].tricks));
    const ids = new Set<string>(
      archived.flatMap(({ occupants }) => occupants.map(({ playerId }: any) => playerId)),
    );
    const totals = Object.fromEntries([...ids].map((id) => [id, recount(id, hands)]));

    const served: typeof totals = {};
    const query = `query ($id: ID!) { player(id: $id) { statistics { ${Object.keys(recount('', []))} } } }`;
    for (const id of ids) served[id] = (await new Caller(suite.url).query(query, { id })).player.statistics;
    expect(served).toEqual(totals);
    for (const counter of ['twenties', 'forties', 'robs', 'ausCalls'] as const) {
      expect(Object.values(totals).some((own) => own[counter] > 0)).toBe(true);
    }
  });

  if (onCluster) {
    it('leaves events in the topic that kcat shows as JSON', async () => {
      const { GAIGEL_KAFKA_BROKERS: brokers, GAIGEL_KAFKA_TOPIC_PREFIX: prefix } = suite.site.env as Record<
        string,
        string
      >;
      const { stdout } = await promisify(execFile)(
        'kcat',
        ['-C', '-b', brokers!, '-t', `${prefix}.events`, '-e', '-q'],
        { maxBuffer: 2 ** 28 },
      );
      const events = jsonLines(stdout).flatMap((commit) => commit.events ?? []);

      const scored = events.filter(({ type }) => type === 'HandScored').map(({ handId }) => handId);
      expect(new Set(scored)).toEqual(new Set(records.map(({ id }) => id)));
      expect([...new Set(events.map(({ type }) => type))]).toEqual(
        expect.arrayContaining(['CardsDealt', 'CardPlayed', 'PairMelded', 'TrumpRobbed', 'AusCalled']),
      );
    });
  }
});
