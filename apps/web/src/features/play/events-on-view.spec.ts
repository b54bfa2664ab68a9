import type { TableEvent } from '@gaigel/client';
import { eventsOnView } from './events-on-view';

const event = (__typename: string, fields = {}) => ({ __typename, ...fields }) as TableEvent;
const played = (card: string) => event('CardPlayed', { card });
const taken = (trickPoints: number | null) => event('TrickTaken', { trickPoints });
const cut = event('DeckCut');

const HAND = [
  cut,
  played('EA'),
  played('E7'),
  taken(11),
  played('HT'),
  played('HK'),
  taken(14),
  played('SO'),
];
const EVENTS = [played('BA'), taken(21), ...HAND];

it('keeps the whole of the running hand at a table that shows points', () => {
  expect(eventsOnView(EVENTS, true)).toEqual(HAND);
});

it('keeps only the last trick and the running one, with no points, where they are counted in the head', () => {
  expect(eventsOnView(EVENTS, false)).toEqual([played('HT'), played('HK'), taken(null), played('SO')]);
});

it('keeps nothing of the hand before', () => {
  expect(eventsOnView([...EVENTS, cut, played('B7')], false)).toEqual([cut, played('B7')]);
});
