import { cardsOfSuit, NO_CARDS, SUITS } from '@gaigel/rules';
import { Position } from '../../../../test/support/bots/positions';
import { askedLead } from './asked-lead';
import { recall } from './knowledge';

function askedAfter(trick: string) {
  const hands = ['EA SA BA B7 SU', 'E7 S7 BU EK SK', 'EU BU SU EO SO', 'E7 S7 B7 EK EU'];
  const position = new Position(hands, 'HU').play('0 geElfen EA, 1 play E7, 2 play EU, 3 play E7');
  const view = position.signal(2, { kind: 'lead', suit: 'B' }, [0]).play(trick).view(0);
  return askedLead(recall(view), view);
}

it('remembers a request through a trick of other suits', () => {
  expect(askedAfter('0 play SA, 1 play BU, 2 play SU, 3 play S7')).toBe(cardsOfSuit(SUITS.indexOf('B')));
});

it.each([
  ['it has been met', '0 play BA, 1 play S7, 2 play SU, 3 play S7'],
  ['its sender has played the suit', '0 play SA, 1 play S7, 2 play BU, 3 play S7'],
])('forgets a request once %s', (_, trick) => {
  expect(askedAfter(trick)).toBe(NO_CARDS);
});

it('keeps a request that came after its sender had played the suit', () => {
  const position = new Position(
    ['EA SA BA B7 SU', 'E7 S7 BU EK SK', 'EU BU SU EO SO', 'E7 S7 B7 EK EU'],
    'HU',
  );
  position.play('0 geElfen EA, 1 play E7, 2 play EU').signal(2, { kind: 'lead', suit: 'E' }, [0]);
  const view = position.play('3 play E7').view(0);
  expect(askedLead(recall(view), view)).toBe(cardsOfSuit(SUITS.indexOf('E')));
});
