import type { Move } from '@gaigel/rules';
import { highest } from '../common/basic-moves';
import { Rng } from '../common/rng';
import { afterRobbing, type Option, optionsOf, type Plan, usesCardOf } from './plans';
import { type Reason, reasonFor } from './reasons';
import type { MadeMove } from './timeline';
import { type Gap, rounded, Trial } from './trial';

/** The smallest loss in the chance of winning that earns each mark. */
export const MARKS = { blunder: 0.2, mistake: 0.1, inaccuracy: 0.04 } as const;
export type Mark = keyof typeof MARKS;

/** With 20 batches, a move that loses nothing shows a loss of this many standard errors once in 270 times. */
const MIN_STANDARD_ERRORS = 3;

/** The deals of each round, as multiples of the review's samples. Only a doubtful move gets past a round. */
const ROUNDS = { glance: 0.1, screening: 0.3, measuring: 0.5, confirming: 1.5 };
/**
 * The playouts make up for a meld or a rob that is put off, so it often ties with the best card alone. It is advised
 * if it does this much better, or no more than this much worse where the seat threw away the card for it.
 */
const WORTH_A_DETOUR = 0.02;

export function markOf(loss: number, error: number): Mark | null {
  if (loss <= MIN_STANDARD_ERRORS * error) return null;
  return (Object.keys(MARKS) as Mark[]).find((mark) => loss >= MARKS[mark]) ?? null;
}

/** Scores a decision from 1 for no loss down to 0 for a blunder. */
export function scoreOfLoss(loss: number): number {
  return Math.min(Math.max(1 - loss / MARKS.blunder, 0), 1);
}

export interface Alternative {
  /** Null stands for waiting, which is an option out of turn. */
  move: Move | null;
  /** What the seat does next in the same turn, such as the card after a meld. The chance assumes it. */
  followUp: Move[];
  /** The probability that the seat's side wins or, with three players, comes first. */
  chance: number;
  isMade: boolean;
  /** Whether this move did best in the screening. Unless it is the move made, all chances come from fresh samples. */
  isAdvised: boolean;
  /** Whether this move is about as good as the advised one. */
  isGood: boolean;
}

export interface Decision {
  /** The options, highest chance first. A false call is listed only if it was made. */
  alternatives: Alternative[];
  /** The advised move's chance less that of the move made. Sampling noise can make it negative. */
  loss: number;
  /** The standard error of `loss`. */
  error: number;
  mark: Mark | null;
  /** Why the marked move is worse, or null if it has no mark or no fact explains the loss. */
  reason: Reason | null;
}

/** A good move falls short of the advised one by less than an inaccuracy, and makes up most of a marked loss. */
export function isGoodMove(shortfall: number, { loss, mark }: Pick<Decision, 'loss' | 'mark'>): boolean {
  return rounded(shortfall) < Math.min(MARKS.inaccuracy, mark ? loss / 2 : Infinity);
}

/**
 * Rates a move against its alternatives, or returns null if the seat had no choice. The highest of several
 * noisy estimates is biased upwards, so one set of samples picks the move to advise, and a fresh set measures
 * its gain.
 */
export function judgeDecision(made: MadeMove, samples: number): Decision | null {
  const { seat, move, before } = made;
  const options = optionsOf(before.hand, seat, move);
  if (options.length === 1) return null;
  const rng = new Rng(seat, before.hand.plays.length);

  const screening = new Trial(made, rng);
  const { plans, advised } = screen(made, screening, options, samples);
  const [own] = plans as [Plan];
  const trial = advised === own ? screening : measure(new Trial(made, rng), plans, advised, samples);

  const gap = trial.gapBetween(advised, own);
  const [loss, error] = [rounded(gap.mean), rounded(gap.error)];
  const mark = markOf(loss, error);
  const alternatives = plans.map((plan, place) => {
    const shortfall = trial.gapBetween(advised, plan).mean;
    return {
      move: options[place]!.move,
      followUp: plan.slice(1).map((action) => action.move),
      // A plan that left the screening early is placed by its gap on the deals that it shared with the advised one.
      chance: rounded(Math.min(Math.max(trial.chanceOf(advised) - shortfall, 0), 1)),
      isMade: plan === own,
      isAdvised: plan === advised,
      isGood: isGoodMove(shortfall, { loss, mark }),
    };
  });
  const explain = (): Reason | null => {
    const robs = advised.some(({ verb }) => verb === 'rob');
    const robMatters = robs && (gainOfRob(made, own, rng, samples) ?? loss) >= loss / 2;
    return reasonFor({ made, advised, robMatters }, trial.endsOf(own), trial.endsOf(advised));
  };
  return {
    alternatives: alternatives.sort(
      (a, b) => b.chance - a.chance || Number(b.isAdvised) - Number(a.isAdvised),
    ),
    loss,
    error,
    mark,
    reason: mark && explain(),
  };
}

/** Returns the best plan of each option, and the one to advise. A plan that is clearly worse drops out early. */
function screen(
  made: MadeMove,
  trial: Trial,
  options: Option[],
  samples: number,
): { plans: Plan[]; advised: Plan } {
  const bestOf = (plans: Plan[]): Plan => highest(plans, (plan) => trial.chanceOf(plan))!;
  const everyPlan = options.flatMap(({ plans }) => plans);
  trial.play(everyPlan, samples * ROUNDS.glance);
  const leader = bestOf(everyPlan);
  const contenders = everyPlan.filter(
    (plan) => options[0]!.plans.includes(plan) || !isClear(trial.gapBetween(leader, plan)),
  );
  trial.play(contenders, samples * ROUNDS.screening);

  const plans = options.map((option) => {
    const left = option.plans.filter((plan) => contenders.includes(plan));
    return bestOf(left.length > 0 ? left : option.plans);
  });
  const bonus = (plan: Plan): number => {
    if (plan.length <= 1 || plan === plans[0]) return 0;
    const remedies =
      usesCardOf(made, plan) && plan.at(-1)!.playsCard && trial.chanceOf(plan) > trial.chanceOf(plans[0]!);
    return remedies ? WORTH_A_DETOUR : -WORTH_A_DETOUR;
  };
  const promise = (plan: Plan): number => trial.chanceOf(plan) + bonus(plan);
  return {
    plans,
    advised: highest(
      plans.filter((plan) => contenders.includes(plan)),
      promise,
    )!,
  };
}

function isClear({ mean, error }: Gap): boolean {
  return mean > 2 * error;
}

/** Spends most of the deals only on a move that may earn a mark, and on the plans that may be better than it. */
function measure(trial: Trial, plans: Plan[], advised: Plan, samples: number): Trial {
  const [own] = plans as [Plan];
  const { mean, error } = trial.play(plans, samples * ROUNDS.measuring).gapBetween(advised, own);
  if (mean + error / 2 < MARKS.inaccuracy) return trial;
  const rivals = plans.filter((plan) => {
    const gap = trial.gapBetween(advised, plan);
    return plan === own || !isClear({ ...gap, mean: gap.mean - MARKS.inaccuracy });
  });
  return trial.play(rivals, samples * ROUNDS.confirming);
}

/** Advice to rob may owe its gain to the card that follows, so the seat's own card is tried after the rob too. */
function gainOfRob(made: MadeMove, own: Plan, rng: Rng, samples: number): number | null {
  const robbing = afterRobbing(made);
  if (robbing === null) return null;
  return new Trial(made, rng).play([robbing, own], samples * ROUNDS.measuring).gapBetween(robbing, own).mean;
}
