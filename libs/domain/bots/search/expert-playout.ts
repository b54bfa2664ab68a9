import { LearnedScorer } from '../learned/learned-scorer';
import { networksFor } from '../learned/networks';
import { Playout } from './playout';

/** Every seat plays as the expert does before it searches. No stronger play is quick enough for playouts. */
export function expertPlayout(players: number, winken: boolean): Playout {
  const scorer = new LearnedScorer(players, networksFor(players).scorer);
  return new Playout(players, winken, new Array<LearnedScorer>(players).fill(scorer));
}
