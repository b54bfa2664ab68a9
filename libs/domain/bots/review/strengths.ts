import { type Action, actionOf, type CardId, type Hand, legalActions, numbersBelow } from '@gaigel/rules';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import type { Beliefs } from '../common/beliefs';
import type { Rng } from '../common/rng';
import { sumOf } from '../common/statistics';
import { Playout } from '../search/playout';
import type { MadeMove } from './timeline';

/**
 * The kinds of player that the curve reckons with, from careful to aimless. A card that the club bot scores
 * `spread` points below another is played 2.7 times less often. `prior` is the kind's share before any card.
 */
const KINDS = [
  { spread: 0.5, prior: 0.5 },
  { spread: 4, prior: 0.15 },
  { spread: 13, prior: 0.25 },
  { spread: 100, prior: 0.1 },
];
/** Even a careful player sometimes plays any card, so a single card rules no kind out. */
const SLIP = 0.02;

/** Adding Gumbel noise to scores and taking the highest picks each by its softmax. These are its quantiles. */
const GUMBEL = Float64Array.from({ length: 1024 }, (_, step) => -Math.log(-Math.log((step + 0.5) / 1024)));

class NoisyScorer extends CardScorer {
  spreads: number[] = [];
  private spread = 0;

  constructor(
    players: number,
    private readonly rng: Rng,
  ) {
    super(weightsFor(players));
  }

  override lookAt(hand: Hand, seat: number, beliefs: readonly Beliefs[]): this {
    this.spread = this.spreads[seat]!;
    return super.lookAt(hand, seat, beliefs);
  }

  override scoreOf(action: Action): number {
    return super.scoreOf(action) + (action.verb === 'play' ? 0 : this.noise());
  }

  override scoreOfCard(card: CardId): number {
    return super.scoreOfCard(card) + this.noise();
  }

  private noise(): number {
    return this.spread * GUMBEL[this.rng.below(GUMBEL.length)]!;
  }
}

/** Plays hands out with seats of uncertain strength. Each seat's cards so far tell how strong it probably is. */
export class UncertainPlayout extends Playout {
  private readonly scorer: NoisyScorer;
  /** For each seat, the probability of each kind. */
  private readonly kinds: number[][];

  constructor(
    players: number,
    winken: boolean,
    moves: MadeMove[],
    private readonly rng: Rng,
  ) {
    const scorer = new NoisyScorer(players, rng);
    super(players, winken, new Array<CardScorer>(players).fill(scorer));
    this.scorer = scorer;
    const club = new Playout(players, winken);
    this.kinds = numbersBelow(players).map((seat) =>
      kindsAfter(
        moves.filter((made) => made.seat === seat && 'card' in made.move),
        club,
      ),
    );
  }

  override finish(hand: Hand): Hand {
    this.scorer.spreads = this.kinds.map((chances) => {
      let rest = this.rng.fraction();
      return (KINDS.find((_, kind) => (rest -= chances[kind]!) < 0) ?? KINDS[0]!).spread;
    });
    return super.finish(hand);
  }
}

/** Applies Bayes' rule to the cards that one seat chose. */
function kindsAfter(cards: MadeMove[], club: Playout): number[] {
  let weights = KINDS.map(({ prior }) => prior);
  for (const { seat, move, before } of cards) {
    const scorer = club.scorerAt(before.hand, seat);
    const chosen = scorer.scoreOf(actionOf(move));
    const leads = legalActions(before.hand, seat)
      .filter(({ playsCard }) => playsCard)
      .map((action) => scorer.scoreOf(action) - chosen);
    weights = weights.map((weight, kind) => {
      const odds = sumOf(leads.map((lead) => Math.exp(lead / KINDS[kind]!.spread)));
      return weight * (SLIP / leads.length + (1 - SLIP) / Math.max(odds, 1));
    });
  }
  const total = sumOf(weights);
  return weights.map((weight) => weight / total);
}
