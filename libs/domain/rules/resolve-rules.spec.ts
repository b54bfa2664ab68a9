import { OPTION_NAMES, resolveRules, STANDARD_OPTIONS } from './index';

describe('resolveRules', () => {
  it('defaults to standard for four, with every option spelled out', () => {
    expect(resolveRules({ preset: null, meldDiss: undefined })).toEqual({
      ok: true,
      preset: 'standard',
      options: STANDARD_OPTIONS,
    });
    expect(Object.keys(STANDARD_OPTIONS)).toEqual(OPTION_NAMES);
  });

  it.each([
    [{ preset: 'preisgaigel' }, { players: 3, firstTrickTrump: 'loses' }],
    [{ preset: 'wirtshaus' }, { players: 4, handSize: 5 }],
    [{ preset: 'wirtshaus', players: 6 }, { handSize: 4 }],
    [{ preset: 'wirtshaus', players: 6, handSize: 5, aufFarbe: true }, { handSize: 5 }],
    [
      { preset: 'wikipedia', aufDissle: false },
      { fiveSevens: true, aufDissle: false },
    ],
  ])('resolves %j', (input, options) => {
    expect(resolveRules(input)).toMatchObject({ ok: true, options });
  });

  it.each([
    [{ preset: 'skat' }, null, /no preset "skat"/],
    [{ preset: 'preisgaigel', players: 4 }, 'players', /for 3 players/],
    [{ players: 5 }, 'players', /2, 3, 4 or 6, not 5/],
    [{ meldDiss: 'yes' }, 'meldDiss', /false or true, not "yes"/],
    [{ melddiss: true }, 'melddiss', /spelled meldDiss/],
    [{ constructor: true }, 'constructor', /no option/],
    [{ handSize: 4 }, 'handSize', /six players/],
    [{ preset: 'wirtshaus', players: 6, aufFarbe: true }, 'aufFarbe', /handSize of 5/],
    [{ preset: 'wikipedia', players: 6, handSize: 4 }, 'fiveSevens', /handSize of 5/],
  ])('refuses %j', (input, option, message) => {
    expect(resolveRules(input)).toEqual({ ok: false, option, message: expect.stringMatching(message) });
  });
});
