import { Refusal, unlessRefused } from '@gaigel/refusal';
import { OPTION_CATALOGUE, OPTION_NAMES, PRESET_NAMES } from '@gaigel/rules';
import { resolveTableRules } from '@gaigel/table';
import fc from 'fast-check';
import { isPlainPreset, parseInvitation, parseRules, printInvitation, printRules } from './links';

const rulesOf = (request: Record<string, unknown>) => unlessRefused(resolveTableRules(request));

describe('a link to house rules', () => {
  it.each([
    [{}, '/new?preset=standard'],
    [{ preset: 'preisgaigel' }, '/new?preset=preisgaigel'],
    [{ preset: 'wikipedia', meldDiss: true, fiveSevens: true }, '/new?preset=wikipedia&meldDiss=true'],
    [{ preset: 'wirtshaus', players: 6 }, '/new?preset=wirtshaus&players=6'],
    [{ preset: 'wirtshaus', players: 6, handSize: 5 }, '/new?preset=wirtshaus&players=6&handSize=5'],
  ])('names only the departures in %j', (request, link) => {
    expect(printRules(rulesOf(request))).toBe(link);
  });

  it.each(OPTION_NAMES)('carries every value of %s, under every preset and size that allows it', (name) => {
    for (const value of OPTION_CATALOGUE[name].values) {
      const allowed = PRESET_NAMES.flatMap((preset) =>
        [2, 3, 4, 6].map((players) => resolveTableRules({ preset, players, [name]: value })),
      ).filter((rules) => !(rules instanceof Refusal));
      expect(allowed).not.toEqual([]);
      expect(allowed.map((rules: any) => parseRules(printRules(rules)))).toEqual(allowed);
    }
  });

  it('carries any combination', () => {
    const options = OPTION_NAMES.map((name) => [
      name,
      fc.constantFrom<unknown>(...OPTION_CATALOGUE[name].values),
    ]);
    const requests = fc.record(
      { preset: fc.constantFrom(...PRESET_NAMES), ...Object.fromEntries(options) },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(requests, (request) => {
        const rules = resolveTableRules(request);
        fc.pre(!(rules instanceof Refusal));
        expect(parseRules(printRules(rules))).toEqual(rules);
      }),
    );
  });

  it('is read from a whole address, whatever a messenger has added', () => {
    expect(parseRules(' https://club.example/gaigel/new/?players=2&utm_source=x&fbclid=y#top ')).toEqual(
      rulesOf({ players: 2 }),
    );
  });

  it.each([
    ['/new?melddiss=true', /no option "melddiss"; it is spelled meldDiss/],
    ['/new?meldDiss=yes', /meldDiss must be false or true, not "yes"/],
    ['/new?meldDiss', /meldDiss must be/],
    ['/new?preset=skat', /no preset "skat"/],
    ['/new?preset=preisgaigel&players=4', /for 3 players/],
    ['/new?__proto__=1', /no option "__proto__"/],
    ['/new?players=2&players=4', /twice/],
    ['/table/abc', /not a link to house rules/],
    ['', /not a link to house rules/],
    ['http://', /neither a web address nor a path/],
    [`/new?${'x'.repeat(2000)}`, /at most 2000/],
  ])('refuses bad link %#, and says why', (link, reason) => {
    expect(parseRules(link)).toMatchObject({
      code: 'INVALID_INPUT',
      details: { field: 'link' },
      message: expect.stringMatching(reason),
    });
  });
});

describe('a link to a table', () => {
  it.each([
    [{ tableId: 'abc', inviteCode: '0f' }, '/table/abc?invite=0f'],
    [{ tableId: 'abc', inviteCode: null }, '/table/abc'],
  ])('carries %j', (invitation, path) => {
    expect(printInvitation(invitation)).toBe(path);
    expect(parseInvitation(path)).toEqual(invitation);
    expect(parseInvitation(`https://club.example/gaigel${path}`)).toEqual(invitation);
  });

  it.each(['/table/', '/table/abc/more', '/new', '/table/abc?invite=', '/table/abc?invite=1&invite=2'])(
    'refuses %s',
    (link) => {
      expect(parseInvitation(link)).toMatchObject({ code: 'INVALID_INPUT', details: { field: 'link' } });
    },
  );
});

it('tells a plain preset, at any size, from house rules', () => {
  expect(isPlainPreset(rulesOf({ preset: 'wirtshaus', players: 6 }))).toBe(true);
  expect(isPlainPreset(rulesOf({ meldDiss: true }))).toBe(false);
});
