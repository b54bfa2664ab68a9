import { type Hand, numbersBelow, sideAt, talonLasts } from '@gaigel/rules';
import { Judge } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { Appraiser } from '../learned/value-network';
import { LearnedJudge } from '../learned/learned-scorer';
import { networksFor } from '../learned/networks';
import { isSmallEndgame, winsByForce } from './endgame';
import { Playout } from './playout';

/** How the expert measures its cards in one position. */
export interface Yardstick {
  /** Gives the opinion at first sight. */
  judge: Judge;
  /** What a point of that opinion is worth, in samples won. */
  trust: number;
  /** About two standard deviations of the gap between two cards in one sample. */
  clearLead: number;
  /** Of a sampled hand in which the card has just been played: about 1 for a win. It changes the hand. */
  worthOf(hand: Hand): number;
}

/** Where the outcome is exact, the opinion only breaks a tie. */
const SOLVED = { trust: 0.0001, clearLead: 1 };
const APPRAISED = { trust: 0.12, clearLead: 0.5 };
const PLAYED_OUT = { trust: 0.3, clearLead: 1.2 };
/** What a point of the final margin is worth beside a win. It tells moves apart with fewer playouts. */
const WORTH_OF_MARGIN = 0.005;

export function yardstickFor(known: Hand, seat: number, winken: boolean): Yardstick {
  const { players, sides } = known.rules;
  const side = sideAt(known, seat);
  const club = new Judge(weightsFor(players));
  if (isSmallEndgame(known))
    return { ...SOLVED, judge: club, worthOf: (hand) => Number(winsByForce(hand, side)) };

  // The networks have never seen a seat play for five.
  const networks = known.announcement?.lapsed === false ? null : networksFor(players);
  const judge = networks ? new LearnedJudge(players, networks.judge) : club;
  const judges = numbersBelow(sides).map((each) => (each === side ? judge : club));
  const playout = new Playout(players, winken, judges);
  if (!networks || known.talon.length <= players) {
    return { ...PLAYED_OUT, judge, worthOf: (hand) => worthOfEnd(playout.finish(hand), side) };
  }
  const appraiser = new Appraiser(networks.appraiser);
  return { ...APPRAISED, judge, worthOf: (hand) => chanceAfterTrick(hand, side, playout, appraiser) };
}

/** Plays on until the appraiser can tell, or the hand is over. */
export function chanceAfterTrick(hand: Hand, side: number, playout: Playout, appraiser: Appraiser): number {
  playout.finishTrick(hand);
  if (hand.result === null && talonLasts(hand)) return appraiser.chanceOfWin(hand, side);
  return Number(playout.finish(hand).result!.ranking[0] === side);
}

function worthOfEnd({ result, sides }: Hand, side: number): number {
  const { ranking } = result!;
  const rival = ranking[0] === side ? ranking[1]! : ranking[0]!;
  return Number(ranking[0] === side) + WORTH_OF_MARGIN * (sides[side]!.points - sides[rival]!.points);
}
