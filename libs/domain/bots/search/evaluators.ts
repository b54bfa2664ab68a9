import { type Hand, numbersBelow, sideAt, talonLasts } from '@gaigel/rules';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { LearnedScorer } from '../learned/learned-scorer';
import { networksFor } from '../learned/networks';
import { ValueNetwork } from '../learned/value-network';
import { isSmallEndgame, winsByForce } from './endgame';
import { Playout } from './playout';

/** How the expert evaluates its cards in one position. */
export interface Evaluator {
  /** The scorer gives each card its prior. */
  scorer: CardScorer;
  /** What one point of the scorer's score is worth, in samples won. */
  priorWeight: number;
  /** About two standard deviations of the gap between two cards in one sample. */
  clearLead: number;
  /** Values a sampled hand in which the card has just been played, with about 1 for a win. It changes the hand. */
  worthOf(hand: Hand): number;
}

/** Where the outcome is exact, the prior only breaks ties. */
const SOLVED = { priorWeight: 0.0001, clearLead: 1 };
const ESTIMATED = { priorWeight: 0.12, clearLead: 0.5 };
const PLAYED_OUT = { priorWeight: 0.3, clearLead: 1.2 };
/**
 * What a point of the final margin is worth, with 1 for a win. Counting the margin tells moves apart in fewer
 * playouts.
 */
const WORTH_OF_MARGIN = 0.005;

export function evaluatorFor(known: Hand, seat: number, winken: boolean): Evaluator {
  const { players, sides } = known.rules;
  const side = sideAt(known, seat);
  const club = new CardScorer(weightsFor(players));
  if (isSmallEndgame(known))
    return { ...SOLVED, scorer: club, worthOf: (hand) => Number(winsByForce(hand, side)) };

  // The networks were not trained on hands in which a seat plays for five.
  const networks = known.announcement?.lapsed === false ? null : networksFor(players);
  const scorer = networks ? new LearnedScorer(players, networks.scorer) : club;
  const scorers = numbersBelow(sides).map((each) => (each === side ? scorer : club));
  const playout = new Playout(players, winken, scorers);
  if (!networks || known.talon.length <= players) {
    return { ...PLAYED_OUT, scorer, worthOf: (hand) => worthOfEnd(playout.finish(hand), side) };
  }
  const valueNetwork = new ValueNetwork(networks.valueNetwork);
  return { ...ESTIMATED, scorer, worthOf: (hand) => chanceAfterTrick(hand, side, playout, valueNetwork) };
}

/** Finishes the trick and asks the value network, or plays the hand out if the talon is then empty. */
export function chanceAfterTrick(
  hand: Hand,
  side: number,
  playout: Playout,
  valueNetwork: ValueNetwork,
): number {
  playout.finishTrick(hand);
  if (hand.result === null && talonLasts(hand)) return valueNetwork.chanceOfWin(hand, side);
  return Number(playout.finish(hand).result!.ranking[0] === side);
}

function worthOfEnd({ result, sides }: Hand, side: number): number {
  const { ranking } = result!;
  const rival = ranking[0] === side ? ranking[1]! : ranking[0]!;
  return Number(ranking[0] === side) + WORTH_OF_MARGIN * (sides[side]!.points - sides[rival]!.points);
}
