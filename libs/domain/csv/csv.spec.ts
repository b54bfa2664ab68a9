import { stringify } from 'csv-stringify/sync';
import { csvOptions } from './index';

const ROW = ['Jörg; Weiß', 'a, b', '1.5', 2.5, -0.25, 1000, true, null, '=1+1', '-1'];

it('writes commas and decimal points', () => {
  expect(stringify([ROW], csvOptions('comma'))).toBe(
    `Jörg; Weiß,"a, b",1.5,2.5,-0.25,1000,true,,'=1+1,'-1\n`,
  );
});

it('writes semicolons, decimal commas in numbers alone, and a byte order mark', () => {
  expect(stringify([ROW], csvOptions('semicolon'))).toBe(
    `\ufeff"Jörg; Weiß";a, b;1.5;2,5;-0,25;1000;true;;'=1+1;'-1\n`,
  );
});
