import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Profiler, Runtime } from 'node:inspector';
import { SourceMap } from 'node:module';
import { fileURLToPath } from 'node:url';
import { inspect } from './inspector';
import type { Played } from './load';
import type { ServerProcess } from './server-process';

const SAMPLE_EVERY_US = 500;
const LINES_SHOWN = 35;
const FOLDER = '.cache/profiles';

const sourceMaps = new Map<string, SourceMap | null>();

function sourceMapOf(url: string) {
  if (!sourceMaps.has(url)) {
    const path = url.startsWith('file:') && url.includes('/dist/apps/') ? `${fileURLToPath(url)}.map` : '';
    sourceMaps.set(url, existsSync(path) ? new SourceMap(JSON.parse(readFileSync(path, 'utf8'))) : null);
  }
  return sourceMaps.get(url);
}

function placeOf({ url, lineNumber, columnNumber, functionName }: Runtime.CallFrame) {
  if (!url) return { file: functionName.startsWith('(') ? functionName : '(native or generated)', line: 0 };
  const entry = sourceMapOf(url)?.findEntry(lineNumber, columnNumber);
  const [file, line] =
    entry && 'originalSource' in entry ? [entry.originalSource, entry.originalLine] : [url, lineNumber];
  return { file: file.replace(/^.*node_modules\/|^.*?\/(?=(apps|libs)\/)/, ''), line: line + 1 };
}

function printSelfTimes({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile, moves: number) {
  const usByNode = new Map<number, number>();
  samples.forEach((id, index) => usByNode.set(id, (usByNode.get(id) ?? 0) + timeDeltas[index]!));
  const totals = { function: new Map<string, number>(), file: new Map<string, number>() };
  for (const { id, callFrame } of nodes) {
    const { file, line } = placeOf(callFrame);
    const add = (total: Map<string, number>, name: string) =>
      total.set(name, (total.get(name) ?? 0) + (usByNode.get(id) ?? 0));
    add(totals.file, file);
    add(totals.function, `${callFrame.functionName || '(anonymous)'}  ${line ? `${file}:${line}` : ''}`);
  }
  for (const [kind, total] of Object.entries(totals)) {
    console.error(`\nSelf time of the main thread by ${kind}, in µs of wall time per move`);
    for (const [name, us] of [...total].sort((one, other) => other[1] - one[1]).slice(0, LINES_SHOWN))
      console.error(`${(us / moves).toFixed(1).padStart(8)}  ${name}`);
  }
}

/** Samples the main thread of a server that was started with `INSPECT`, for as long as `play` takes. */
export async function profiled<Result extends Played>(
  server: ServerProcess,
  name: string,
  play: () => Promise<Result>,
) {
  const { played, profile } = await inspect(server, async (ask) => {
    await ask('Profiler.enable');
    await ask('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_US });
    await ask('Profiler.start');
    const played = await play();
    return { played, profile: (await ask('Profiler.stop')).profile };
  });

  const path = `${FOLDER}/${name}.cpuprofile`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, JSON.stringify(profile));
  printSelfTimes(profile, played.moves);
  console.error(`\nThe profile is in ${path}\n`);
  return played;
}
