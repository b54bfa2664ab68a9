import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PYTHON = process.env.GAIGEL_TEST_PYTHON ?? 'python3';

export function exampleIn(language: string) {
  return new RegExp(`\`\`\`${language}\\n([\\s\\S]+?)\`\`\``).exec(
    readFileSync('docs/clients/own-bot.md', 'utf8'),
  )![1]!;
}

/** This program notes each line in a file of its own. It signals twice in a hand, melds and robs, calls a true Aus, and else takes turns. */
const RECORDER = `
const { appendFileSync } = require('node:fs');
let count = 0;
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  appendFileSync(process.argv[2] + '-' + process.pid + '.lines', line + '\\n');
  const { legal, view, signalsLeft } = JSON.parse(line);
  if (!legal) return;
  if (signalsLeft === 20) console.log('signal ace H\\r\\n SIGNAL  strongintrumps');
  const safe = legal.filter((move) => !/^(aus|challenge)/.test(move));
  const hasWon = view.points[view.seat % view.points.length] >= 101 && legal.includes('aus');
  console.log(hasWon ? 'aus' : (safe.find((move) => /^(meld|rob)/.test(move)) ?? safe[count++ % safe.length]));
});`;

/** Gives a test file a folder for bot programs. */
export function programsForSuite() {
  let folder: string;
  beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'gaigel-bots-'))));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (name: string) => join(folder, name);

  function write(name: string, text: string) {
    writeFileSync(path(name), text);
    return path(name);
  }

  return {
    path,
    write,
    recorder: (name: string) => `exec:"${process.execPath}" ${write(`${name}.cjs`, RECORDER)} ${path(name)}`,
    /** Returns the messages that each process of a recorder got. */
    recorded: (name: string): any[][] =>
      readdirSync(folder)
        .filter((file) => file.startsWith(`${name}-`))
        .map((file) => jsonLinesOf(readFileSync(path(file), 'utf8'))),
  };
}

export function jsonLinesOf(text: string): any[] {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
