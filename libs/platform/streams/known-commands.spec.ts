import { KnownCommands } from './known-commands';

const commandOf = (stream: string, receipt: number) => ({
  stream,
  inputDigest: receipt % 3 ? `id ${receipt + 1}` : undefined,
  receipt,
});

it('finds every command of a stream, and takes neither a part of an id nor a digest for one', () => {
  const known = new KnownCommands();
  const ids = Array.from({ length: 100 }, (_, index) => (index % 2 ? `id ${index}` : `"id",\n${index}`));
  ids.forEach((id, index) => known.add(id, commandOf('a', index)));
  expect(ids.map((id) => known.find(id))).toEqual(ids.map((_, index) => commandOf('a', index)));
  expect(['id', 'id 2', ''].map((id) => known.find(id))).toEqual([undefined, undefined, undefined]);
  known.forget('a');
  expect(ids.filter((id) => known.find(id))).toEqual([]);
});

it.each([
  ['a', [undefined, commandOf('b', 2)]],
  ['b', [commandOf('a', 1), undefined]],
])('tells apart ids with the same hash, also once the stream %s is forgotten', (stream, left) => {
  const known = new KnownCommands();
  const twins = ['costarring', 'liquid'] as const;
  known.add(twins[0], commandOf('a', 1));
  expect(known.find(twins[1])).toBeUndefined();
  known.add(twins[1], commandOf('b', 2));
  expect(twins.map((id) => known.find(id))).toEqual([commandOf('a', 1), commandOf('b', 2)]);
  known.forget(stream);
  expect(twins.map((id) => known.find(id))).toEqual(left);
});

it('gives the later of two commands that took one id for different streams', () => {
  const known = new KnownCommands();
  known.add('id', commandOf('a', 1));
  known.add('id', commandOf('b', 2));
  expect(known.find('id')).toEqual(commandOf('b', 2));
});
