import { splitNumber, tellApart } from './namesakes';

const players = (...names: string[]) => names.map((name, index) => ({ id: `player-${index}`, name }));
const shown = (company: ReturnType<typeof players>) =>
  company.map(tellApart(company)).map(({ name }) => name);

it('numbers namesakes, whatever their case and spacing, and nobody else', () => {
  const [first, other, second] = shown(players('Anna Maria', 'Bert', 'annamaria'));
  expect([first, other, second]).toEqual([
    expect.stringMatching(/^Anna Maria \(\d\d\)$/),
    'Bert',
    expect.stringMatching(/^annamaria \(\d\d\)$/),
  ]);
  expect(splitNumber(first!)[1]).not.toBe(splitNumber(second!)[1]);
});

it('does not take a player who is listed twice for their own namesake', () => {
  const [anna] = players('Anna');
  expect(tellApart([anna, null, anna])(anna)).toBe(anna);
});

it('gives a player the same number in any company and order', () => {
  const annas = players('Anna', 'Anna', 'Anna');
  const [first, , third] = shown(annas);
  expect(shown([annas[2]!, annas[0]!])).toEqual([third, first]);
});

it('tells apart more namesakes than two digits can', () => {
  expect(new Set(shown(players(...Array<string>(300).fill('Anna')))).size).toBe(300);
});

it("tells a player from one who has typed the other's number into their name", () => {
  const [numbered] = shown(players('Anna', 'Anna'));
  expect(new Set(shown(players('Anna', 'Anna', numbered!))).size).toBe(3);
});
