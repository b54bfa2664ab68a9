import { formatReason } from './lesson';

it.each([
  ['gaveAwayCard', 0.8, 'It gave away Herz-Zehner.'],
  ['gaveAwayCard', 0.37, 'It risked Herz-Zehner.'],
  ['leftTrick', 1, 'It gave up a trick of about 15 points.'],
  ['leftTrick', 0.4, 'It risked a trick of about 15 points.'],
] as const)('tells %s in %d of the playouts as no surer than it is', (kind, made, told) => {
  expect(formatReason({ kind, card: 'HT', points: 15, made, advised: 0 })).toContain(told);
});
