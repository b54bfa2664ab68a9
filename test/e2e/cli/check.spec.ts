import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { readVectors, VECTOR_FILES } from '../../support/rules/vectors';

const MAIN = 'dist/apps/cli/main.js';

function gaigel(args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync('node', [MAIN, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

function checkJson(files: string[], input = '') {
  const { stdout, ...rest } = gaigel(['check', '--json', ...files], input);
  const lines = stdout.split('\n').slice(0, -1);
  return { ...rest, lines: lines.map((line) => JSON.parse(line)) };
}

const vectors = VECTOR_FILES.flatMap(readVectors);
const named = (name: string) => vectors.find((vector) => vector.name?.startsWith(name));
const won = named('Aus at exactly 101');
const wonLine = JSON.stringify(won);

describe('gaigel', () => {
  it('is a script that knows its version and its commands', () => {
    expect(readFileSync(MAIN, 'utf8').split('\n', 1)).toEqual(['#!/usr/bin/env node']);
    expect(gaigel(['--version']).stdout.trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
    expect(gaigel(['--help']).stdout).toContain('check');
    expect(gaigel(['check', '--help']).stdout).toContain('--json');
  });

  it('answers a wrong call with one line', () => {
    expect(gaigel(['check'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*\n$/),
    });
  });

  it('stops quietly when its reader does', async () => {
    const child = spawn('node', [MAIN, 'check', ...VECTOR_FILES], { stdio: ['ignore', 'pipe', 'pipe'] });
    const complaints = text(child.stderr);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await complaints).toBe('');
  });
});

describe('gaigel check --json', () => {
  it('agrees with every conformance vector, and exits 1 for their illegal moves', () => {
    expect(checkJson(VECTOR_FILES)).toMatchObject({
      status: 1,
      stderr: '',
      lines: vectors.map((vector) => vector.expect),
    });
  });

  it.each([
    ['a printed object', JSON.stringify(won, null, 2), 1],
    ['a list', JSON.stringify([won, won]), 2],
    ['lines saved on Windows', `\uFEFF${wonLine}\r\n\r\n${wonLine}\r\n`, 2],
    [
      'typed cards',
      JSON.stringify({ ...won, moves: ['0 geelfen ea', ' 1  play s10', ...won.moves.slice(2)] }),
      1,
    ],
  ])('reads %s', (_, input, records) => {
    expect(checkJson(['-'], input)).toEqual({
      status: 0,
      stderr: '',
      lines: Array(records).fill(won.expect),
    });
  });

  it('goes on after a bad record, and says where it is', () => {
    const input = [wonLine.slice(0, 90), JSON.stringify({ ...won, dealer: 2 }), wonLine].join('\n');
    expect(checkJson(['-'], input)).toMatchObject({
      status: 1,
      lines: [
        { error: expect.stringContaining('not valid JSON'), line: 1 },
        { error: expect.stringContaining('dealer'), line: 2 },
        won.expect,
      ],
    });
  });

  it('goes on after a missing file', () => {
    expect(checkJson(['missing.json', '-'], wonLine)).toEqual({
      status: 1,
      stderr: 'error: Cannot read missing.json: no such file or directory.\n',
      lines: [won.expect],
    });
  });

  it('says so when there is nothing to check', () => {
    expect(checkJson(['-'])).toEqual({
      status: 0,
      stderr: 'There is no record in standard input.\n',
      lines: [],
    });
  });
});

describe('gaigel check in words', () => {
  it('tells a hand trick by trick, as the manual shows', () => {
    const manual = readFileSync('docs/reference/hand-record.md', 'utf8');
    const record = /```json\n([^`]+)```/.exec(manual)![1]!;
    const told = /```text\n(== [^`]+)```/.exec(manual)![1]!;
    expect(gaigel(['check', '-'], record)).toEqual({ status: 0, stdout: `${told}\n`, stderr: '' });
  });

  it('names an illegal move and the rule against it', () => {
    const { status, stdout } = gaigel(['check', '-'], JSON.stringify(named('no trump in the first trick')));
    expect(status).toBe(1);
    expect(stdout).toContain('index 1: seat 1 may not play Herz-Siebener. You may not play a trump');
  });

  it('has words for every vector', () => {
    const { stdout } = gaigel(['check', ...VECTOR_FILES]);
    expect(stdout.match(/^== /gm)).toHaveLength(vectors.length);
    expect(stdout).not.toMatch(/undefined|null|NaN|\[object/);
  });
});
