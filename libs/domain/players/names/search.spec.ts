import { searchesFor, searchKeysOf } from './search';

const finds = (typed: string, name: string) =>
  searchesFor(typed).some((search) => searchKeysOf(name).includes(search.key) && search.matches(name));

it.each([
  [
    'Jörg Maier',
    ['maier', 'MAI', 'm', 'Maier Jörg', 'Maier, J.', 'joerg', 'jorg m', 'JO\u0308RG', 'jörgmaier'],
  ],
  ['Joerg Mueller', ['Jörg', 'müller', 'Muller', 'mü', 'mue']],
  ['Hans-Jörg Weiß', ['jörg', 'hans jörg', 'hansjörg', 'weiss', 'WEIẞ', 'weis', 'Weiß Hans–Jörg']],
  ['Hansjörg', ['Hans-Jörg', 'hans j']],
  ['Anna Esser', ['esser', 'annaesser', 'e a']],
  ['xX_AnnaMaier77', ['anna', 'maier', 'maier77 anna']],
  ['Renée d’Arc-Łoś', ['renee', "d'arc", 'darc', 'arc', 'los']],
  ['Οδυσσέας Ελύτης', ['ΟΔΥΣ', 'ελυτης']],
  ['𠮷田 太郎', ['𠮷', '太郎']],
  ['Eva Schwarzenberger', ['schwarzenb', 'schwarzenberger']],
])('finds %s as people type it', (name, typings) => {
  expect(typings.filter((typed) => !finds(typed, name))).toEqual([]);
});

it.each(['aier', 'Maier Anna', 'Maiers', 'Schwarzenbach', '.*', '\u0308'])(
  'finds nothing else for %j',
  (typed) => {
    expect(['Jörg Maier', 'Eva Schwarzenberger'].filter((name) => finds(typed, name))).toEqual([]);
  },
);
