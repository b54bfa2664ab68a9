import { archivedRecordOf } from '@gaigel/read-models';
import { ScriptedTable } from '../../../../test/read-models/scripted-table';
import { FORMATS } from './formats';

it.each(['=1+1', '+1', '-1', '@A1'])('writes %s so that a spreadsheet shows it as text', (id) => {
  const { events, end } = new ScriptedTable('table', ['ann', 'bob']).play(1).hands[0]!;
  const hand: any = { ...end, id, occupants: [], startedAt: events[0]!.at };
  const line = FORMATS.csv.lines([{ ...archivedRecordOf({ hand, events }), cursor: 'x' }]);
  expect(line.split(',')[0]).toBe(`'${id}`);
});
