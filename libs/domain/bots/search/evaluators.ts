import { type Action, type CardSet, cloneHand, type Hand, numbersBelow, sideAt } from '@gaigel/rules';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { LearnedScorer } from '../learned/learned-scorer';
import { networksFor } from '../learned/networks';
import { ValueNetwork } from '../learned/value-network';
import { isSmallEndgame, winsByForce } from './endgame';
import { after } from './move-chances';
import { Playout } from './playout';

/** How the expert evaluates its cards in one position. */
export interface Evaluator {
  /** The scorer gives each card its prior. */
  scorer: CardScorer;
  /** What one point of the scorer's score is worth, in samples won. */
  priorWeight: number;
  /** About two standard deviations of the gap between two cards in one sample. */
  clearLead: number;
  /** Values a card in a sampled hand, with about 1 for a win. */
  worthOf(sample: Hand, card: Action): number;
}

/** Where the outcome is exact, the prior only breaks ties. */
const SOLVED = { priorWeight: 0.0001, clearLead: 1 };
const ESTIMATED = { priorWeight: 0.3, clearLead: 0.25 };
const PLAYED_OUT = { priorWeight: 0.5, clearLead: 1 };
/**
 * What a point of the final margin is worth, with 1 for a win. Counting the margin tells moves apart in fewer
 * playouts.
 */
const WORTH_OF_MARGIN = 0.002;
/** The estimate after the next trick is nearer the truth, and the one after this trick is less noisy. */
const SHARE_OF_NEXT_TRICK = 0.7;

/** `shown` holds the cards that each seat has shown to everybody. */
export function evaluatorFor(
  known: Hand,
  seat: number,
  winken: boolean,
  shown: readonly CardSet[],
): Evaluator {
  const { players, sides } = known.rules;
  const side = sideAt(known, seat);
  const club = new CardScorer(weightsFor(players));
  if (isSmallEndgame(known))
    return {
      ...SOLVED,
      scorer: club,
      worthOf: (sample, card) => Number(winsByForce(after(sample, seat, card), side)),
    };

  // The networks were not trained on hands in which a seat plays for five.
  const networks = known.announcement?.lapsed === false ? null : networksFor(players);
  const scorer = networks ? new LearnedScorer(players, networks.scorer) : club;
  const scorers = numbersBelow(sides).map((each) => (each === side ? scorer : club));
  const playout = new Playout(players, winken, scorers);
  playout.shown = shown;
  if (!networks || !canEstimate(known)) {
    const worthOf = (sample: Hand, card: Action): number =>
      worthOfEnd(playout.finishSample(playout.finishTrick(cloneHand(sample), card)), side);
    return { ...PLAYED_OUT, scorer, worthOf };
  }

  const valueNetwork = new ValueNetwork(networks.valueNetwork);
  const chanceIn = (hand: Hand): number =>
    canEstimate(hand)
      ? valueNetwork.chanceOfWin(hand, side)
      : Number(playout.finishSample(hand).result!.ranking[0] === side);
  const worthOf = (sample: Hand, card: Action): number => {
    const hand = playout.finishTrick(cloneHand(sample), card);
    const chance = chanceIn(hand);
    return chance + SHARE_OF_NEXT_TRICK * (chanceIn(playout.finishTrick(playout.draw(hand))) - chance);
  };
  return { ...ESTIMATED, scorer, worthOf };
}

/** After the last draw the duties make every single card count, which the value network judges badly. */
function canEstimate({ result, talon, rules }: Hand): boolean {
  return result === null && talon.length > rules.players;
}

function worthOfEnd({ result, sides }: Hand, side: number): number {
  const { ranking } = result!;
  const rival = ranking[0] === side ? ranking[1]! : ranking[0]!;
  return Number(ranking[0] === side) + WORTH_OF_MARGIN * (sides[side]!.points - sides[rival]!.points);
}
