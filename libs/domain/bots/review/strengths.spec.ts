import { cloneHand } from '@gaigel/rules';
import { Position } from '../../../../test/support/bots/positions';
import { Rng } from '../common/rng';
import { UncertainPlayout } from './strengths';
import { timelineOf } from './timeline';

it('expects less of a seat that has thrown its best cards away, from the same position', () => {
  const dealt = () => new Position(['EA EA BA S7 SU', 'ET BT ST B7 E7'], 'HU', { talon: 'BU SK EU SO' });
  const winsOfSeat1 = (moves: string) => {
    const rng = new Rng(1);
    const playout = new UncertainPlayout(2, false, timelineOf(dealt().play(moves).history).moves, rng);
    const { hand } = dealt();
    const ends = Array.from({ length: 600 }, () =>
      playout.finish({ ...cloneHand(hand), talon: rng.shuffle([...hand.talon], 1) }),
    );
    return ends.filter(({ result }) => result!.ranking[0] === 1).length / ends.length;
  };
  const careful = winsOfSeat1('0 geElfen EA, 1 play E7, 0 play EA, 1 play B7');
  const careless = winsOfSeat1('0 geElfen EA, 1 play ET, 0 play EA, 1 play BT');
  expect(careful - careless).toBeGreaterThan(0.1);
});
