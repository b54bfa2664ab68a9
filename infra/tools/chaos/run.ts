import { setTimeout as sleep } from 'node:timers/promises';
import { check } from './check';
import { Crews } from './crews';
import { readModels, readTopic } from './evidence';
import { type Plan, strikeAll } from './faults';
import { Recorder } from './recorder';
import type { Stage } from './stage';
import { stallsOf } from './stalls';
import { TOPIC } from './storage';

/** After the faults, play or the projector counts as stuck once it has got no further for this long. */
const STANDSTILL_MS = 90_000;
const MAX_WIND_DOWN_MS = 600_000;
const LOOK_EVERY_MS = 2000;

type LogProgress = (line: string) => void;

/** Asks until the answer is `done`, or has stayed the same for too long. */
async function whileItMoves(progress: () => unknown) {
  const start = Date.now();
  for (let last, movedAt = start; Date.now() < Math.min(movedAt + STANDSTILL_MS, start + MAX_WIND_DOWN_MS);) {
    const now = await progress();
    if (now === 'done') return;
    if (now !== last) [last, movedAt] = [now, Date.now()];
    await sleep(LOOK_EVERY_MS);
  }
}

async function playThroughFaults(
  stage: Stage,
  plan: Plan,
  crews: Crews,
  recorder: Recorder,
  logProgress: LogProgress,
) {
  let haveFinished = false;
  void crews.play().then(() => (haveFinished = true));
  const struck = await strikeAll(stage, plan, (kind) =>
    logProgress(`${kind}, after ${recorder.acknowledged} moves`),
  );
  logProgress('The faults are over. Playing every match to its end');
  crews.finishUp();
  await whileItMoves(() => (haveFinished ? 'done' : recorder.acknowledged));
  return { struck, surprises: [...crews.surprises] };
}

export async function runChaos(stage: Stage, plan: Plan & { tables: number }, logProgress: LogProgress) {
  const recorder = new Recorder();
  const crews = new Crews(stage.url, recorder);
  const { struck, surprises } = await crews
    .gather(plan.tables)
    .then(() => playThroughFaults(stage, plan, crews, recorder, logProgress))
    .finally(() => crews.close());

  logProgress('Checking');
  const records = await readTopic(stage.brokerAddresses, TOPIC);
  const judge = async () => check(recorder, { records, ...(await readModels(stage.mongoUrl)) });
  let findings = await judge();
  // What the projector has yet to reach looks lost.
  await whileItMoves(async () =>
    findings.lost.length === 0 ? 'done' : (findings = await judge()).lost.length,
  );

  const services = [...stage.servers, stage.projector, ...stage.brokers, stage.mongo];
  return {
    findings,
    acknowledged: recorder.acknowledged,
    retried: recorder.sent.filter(({ answers }) => answers.length > 1).length,
    faults: struck.length,
    rebuildsFinished: stage.rebuildEndings.filter((ending) => ending === 0).length,
    rebuildsFailed: stage.rebuildEndings.filter((ending) => ending !== 0).length,
    stalls: stallsOf(struck, recorder.sent, crews.playerIds),
    surprises: [...surprises, ...stage.falseAlarms()],
    unaskedEnds: services.flatMap(({ name, unaskedEnds }) =>
      unaskedEnds.map((ending) => `${name}: ${ending}`),
    ),
  };
}
