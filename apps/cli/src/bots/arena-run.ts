import { availableParallelism } from 'node:os';
import {
  type ArenaRecord,
  ArenaTables,
  askBot,
  type Contestant,
  type Deals,
  type Matchup,
} from '@gaigel/bots';
import { numbersBelow } from '@gaigel/rules';
import { SearchPool } from '@gaigel/workers';
import { type BotName, commandOf, isLevel } from './contestants';
import { BotProgram } from './program';

export interface ArenaRun extends Deals {
  a: BotName;
  b: BotName;
  count: number;
  timeLimitSeconds: number;
  /** Gets each deal's hands as they are finished, in no fixed order. */
  onDeal(number: number, records: ArenaRecord[]): void;
}

const DEALS_PER_JOB = 20;
/** Each batch of deals starts the programs anew, so a run has only so many batches, and none is tiny. */
const PROGRAM_BATCHES = { max: 32, minDeals: 10 };

/** Works on one batch for each core at a time, and starts no other once one has failed. */
async function inBatches(
  count: number,
  size: number,
  work: (numbers: number[]) => Promise<void>,
): Promise<void> {
  let next = 0;
  const workOn = async (): Promise<void> => {
    while (next < count) {
      const first = next;
      next += size;
      await work(numbersBelow(Math.min(size, count - first)).map((index) => first + index));
    }
  };
  await Promise.all(numbersBelow(availableParallelism()).map(workOn)).finally(() => (next = count));
}

function playLevels(run: ArenaRun, matchup: Matchup, pool: SearchPool): Promise<void> {
  const size = [run.a, run.b].includes('expert') ? 1 : DEALS_PER_JOB;
  return inBatches(run.count, size, async (numbers) => {
    const deals = await pool.patient('playDeals', { matchup, numbers });
    for (const [index, records] of deals.entries()) run.onDeal(numbers[index]!, records);
  });
}

/** The batches do not depend on the cores, so even a program that remembers plays alike on every machine. */
function playPrograms(run: ArenaRun, pool: SearchPool): Promise<void> {
  const size = Math.max(PROGRAM_BATCHES.minDeals, Math.ceil(run.count / PROGRAM_BATCHES.max));
  return inBatches(run.count, size, async (numbers) => {
    const programs: BotProgram[] = [];
    const start = (name: BotName): BotProgram => {
      programs.push(new BotProgram(commandOf(name), run.timeLimitSeconds));
      return programs.at(-1)!;
    };
    const contestantOf = (name: BotName): Contestant => (isLevel(name) ? name : () => start(name).bot);
    const tables = new ArenaTables(run, { a: contestantOf(run.a), b: contestantOf(run.b) }, (request) =>
      request.level === 'expert' && request.view.turn === request.view.seat
        ? pool.patient('askBot', request)
        : askBot(request),
    );
    for (const number of numbers) run.onDeal(number, await tables.play(number));
    await Promise.all(programs.map((program) => program.close()));
  });
}

/** Plays all deals of a run, on every core. After a failure the caller must exit, which ends the programs. */
export async function playRun(run: ArenaRun): Promise<void> {
  const { a, b, preset, options, seed } = run;
  // Nobody waits for these threads as players do at a server, so a slow machine may take its time.
  const pool = new SearchPool(availableParallelism(), { stuckMs: 3_600_000 });
  await (isLevel(a) && isLevel(b)
    ? playLevels(run, { a, b, preset, options, seed }, pool)
    : playPrograms(run, pool));
  await pool.close();
}
