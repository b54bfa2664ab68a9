import { cloneHand, heldBy, trickSize } from '@gaigel/rules';
import { Position } from '../../../../test/support/bots/positions';
import { Playout } from './playout';

const HANDS = ['EA B7 BU SU S7', 'E7 BT ST SO BO', 'EU SK SO H7 B7', 'EO BU ST S7 BK'];
const FIRST_TRICK = '0 geElfen EA, 1 play E7, 2 play EU';

it('stops before the draw, with the melds that the trick has allowed', () => {
  const { hand } = new Position(HANDS, 'HA').play(FIRST_TRICK);
  new Playout(4, false).finishTrick(hand);
  expect([trickSize(hand), hand.talon.length, hand.melds.map(({ seat }) => seat)]).toEqual([0, 28, [2]]);
});

it('does not meld before a last draw that would forbid it', () => {
  const { hand } = new Position(HANDS, 'HA', { rules: { meldAfterTalon: false } }).play(FIRST_TRICK);
  hand.talon.length = 4;
  const playout = new Playout(4, false);
  expect(playout.draw(playout.finishTrick(hand)).melds).toEqual([]);
});

it('gives each seat the same card, whoever took the trick', () => {
  const playout = new Playout(4, false);
  const taken = playout.finishTrick(
    new Position(HANDS, 'HA', { talon: 'HT EK BA SA' }).play(FIRST_TRICK).hand,
  );
  const [first, ...others] = [0, 1, 2, 3].map((leader) => {
    const hand = playout.draw(Object.assign(cloneHand(taken), { leader }));
    return hand.seats.map((_, seat) => heldBy(hand, seat));
  });
  expect(others).toEqual([first, first, first]);
});
