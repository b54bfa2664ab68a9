import { EVERY_MOVE } from '../../../test/support/rules/random-hands';
import { PACK, parseHandRecord, parseMove, printMove } from './index';

const record = { format: 'gaigel-hand/1', dealer: 3, deck: PACK.join(' '), moves: [] };

describe('the notation of a move', () => {
  it('reads back whatever it prints', () => {
    for (const move of EVERY_MOVE) expect(parseMove(printMove(5, move))).toEqual({ ok: true, seat: 5, move });
  });

  it.each([
    ['  1   PLAY\th10 ', { verb: 'play', card: 'HT' }],
    ['1 höherhat s7', { verb: 'hoeherHat', card: 'S7' }],
    ['1 meldDiß', { verb: 'meldDiss' }],
    ['1 meld e', { verb: 'meld', suit: 'E' }],
  ])('takes %j as people type it', (text, move) => {
    expect(parseMove(text)).toEqual({ ok: true, seat: 1, move });
  });

  it.each(['', '0', 'play EA', '-1 aus', '0 play', '0 play EA EK', '0 meld EK', '0 aus 1', '0 challenge x'])(
    'refuses %j',
    (text) => {
      expect(parseMove(text).ok).toBe(false);
    },
  );
});

describe('parseHandRecord', () => {
  it('fills in the defaults and ignores unknown keys', () => {
    expect(parseHandRecord({ ...record, id: 'x', rules: { preset: ' Wikipedia' } })).toMatchObject({
      ok: true,
      deal: { preset: 'wikipedia', options: { players: 4 }, knock: false, lots: [0, 1], deck: PACK },
    });
  });

  it.each([[` ${PACK.join(',  ').toLowerCase().replaceAll('t', '10')}\n`], [[...PACK]]])(
    'takes a deck that is written another way',
    (deck) => {
      expect(parseHandRecord({ ...record, deck })).toEqual(parseHandRecord(record));
    },
  );

  it.each([
    [{ format: undefined }, /no "format"/],
    [{ format: 'gaigel-hand/2' }, /"format" must be "gaigel-hand\/1", not "gaigel-hand\/2"/],
    [{ rules: 'standard' }, /"rules" must be an object/],
    [{ rules: { players: 5 } }, /option players/],
    [{ rules: { players: null } }, /"players" is null/],
    [{ dealer: 4 }, /seat from 0 to 3, not 4/],
    [{ dealer: 1.5 }, /"dealer" must be a seat number, not 1.5/],
    [{ knock: 'no' }, /"knock" must be true or false/],
    [{ deck: undefined }, /no "deck"/],
    [{ deck: PACK.slice(1).join(' ') }, /has 47, with 1 of EA/],
    [{ deck: ['ET', ...PACK.slice(1)].join(' ') }, /1 of EA, 3 of ET/],
    [{ deck: 'EA HQ' }, /holds "HQ"/],
    [{ lots: [0, 0] }, /sides 0, 1 once/],
    [{ lots: [0, 1, 2] }, /sides 0, 1 once/],
    [{ moves: '0 aus' }, /"moves" must be a list/],
    [{ moves: [7] }, /texts such as/],
    [{ moves: ['0 aus', '1 dance'] }, /index 1, "1 dance".*no verb "dance"/],
  ])('names the fault in %j', (change, message) => {
    expect(parseHandRecord({ ...record, ...change })).toEqual({
      ok: false,
      message: expect.stringMatching(message),
    });
  });

  it.each([[null], [7], ['text'], [[]]])('refuses %j, which is no object', (value) => {
    expect(parseHandRecord(value)).toEqual({ ok: false, message: expect.stringContaining('JSON object') });
  });
});
