import type { Commit } from '@gaigel/event-log';
import { importStream } from '@gaigel/imports';
import { isHandEvent, PACK } from '@gaigel/rules';
import { ScriptedTable } from './scripted-table';

/** Creates tables of every size and preset over three days, whose hands overlap in time. One of them is private. */
export function mixedTables(ann = 'ann', bob = 'bob') {
  const on = (day: number) => `2025-03-0${day}T19:00:00Z`;
  const four = new ScriptedTable('four', [ann, bob, 'cem', 'dora'], { startsAt: on(1) });
  return {
    four: four.deal().move().signal(0).finish({ standInAt: 1 }).play(7).close(),
    three: new ScriptedTable('three', [ann, bob, 'cem'], { preset: 'preisgaigel', startsAt: on(1) }).play(6),
    six: new ScriptedTable('six', [ann, null, bob, null, 'cem', null], {
      preset: 'wirtshaus',
      startsAt: on(2),
    }).play(6),
    two: new ScriptedTable('two', ['cem', bob], { preset: 'wikipedia', startsAt: on(3) }).play(8).close(),
    secret: new ScriptedTable('secret', [ann, bob], { visibility: 'private', startsAt: on(2) })
      .play(2)
      .deal()
      .leave(1)
      .finish()
      .play(1)
      .close(),
  };
}

/** Creates a table against a house bot, whose hands cost little: each is won at the deal by five sevens. */
export function tableOfFiveSevens(
  id: string,
  playerId: string,
  hands: number,
  options: { visibility?: string; startsAt?: string },
) {
  const table = new ScriptedTable(id, [playerId, null], { ...options, preset: 'wikipedia' });
  const sevens = PACK.filter((card) => card.endsWith('7'));
  const others = PACK.filter((card) => !card.endsWith('7'));
  const deck = [...sevens.splice(0, 3), ...others.splice(0, 4), ...sevens.splice(0, 2), ...others, ...sevens];
  for (let count = 0; count < hands; count++) table.deal(deck);
  return table;
}

export function importCommit(handId: string): Commit {
  const [hand] = new ScriptedTable('elsewhere', [null, null]).play(1).hands;
  const events = hand!.events.map(({ event }) => event).filter(isHandEvent);
  return {
    format: 1,
    stream: importStream(handId),
    version: 1,
    commitId: 'import-1',
    parentCommitId: null,
    commandId: 'import',
    at: '2025-03-04T19:00:00.000Z',
    readOffset: 0,
    closes: true,
    events: [{ type: 'HandImported', events, own: null }],
  };
}
