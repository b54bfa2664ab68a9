// Tunes the weights of the level `club`, starting from those in use, and prints them. docs/contributors/bots.md has the method.
// `node --import tsx infra/tools/training/tune-club.ts [--players N] [--rounds N] [--pace X] [--seed N]`
import { parseArgs } from 'node:util';
import { Playout, Rng } from '@gaigel/bots';
import { compileRules, dealIds, idOf, PACK, resolveRules, sideCount } from '@gaigel/rules';
import { CardScorer } from '../../../libs/domain/bots/club/card-scorer';
import { type Weights, weightsFor } from '../../../libs/domain/bots/club/weights';

const DEALS_PER_ROUND = 24;
/** This share of the rounds is played against the level `random`, and the others against the club bot itself. */
const AGAINST_RANDOM = 0.6;
/** This is what a point of the final margin counts beside a win. It makes the luck of the deal weigh less. */
const WORTH_OF_MARGIN = 0.002;

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '4' },
    rounds: { type: 'string', default: '40000' },
    pace: { type: 'string', default: '0.08' },
    seed: { type: 'string', default: '0' },
  },
});
const [players, rounds, pace] = [Number(values.players), Number(values.rounds), Number(values.pace)];
const resolved = resolveRules({ players });
if (!resolved.ok) throw new Error(resolved.message);
const rules = compileRules(resolved.options);
const sides = sideCount(players);
const start = weightsFor(players);
const names = Object.keys(start) as (keyof Weights)[];

/** Returns how far a weight is nudged to see whether that helps. */
function stepOf(name: keyof Weights, value: number) {
  if (name === 'talonRunsLow') return 0;
  if (name.endsWith('TrumpsPerPoint')) return 0.012;
  if (name === 'trumpPerPointAhead') return 0.04;
  const isFactor =
    /^points|^bend|PerPoint/.test(name) || names.indexOf(name) >= names.indexOf('opponentBeatsInSuit');
  return isFactor ? 0.12 : 1.5 + 0.1 * Math.abs(value);
}

const vector = names.flatMap((name) => start[name]);
const steps = names.flatMap((name) => [start[name]].flat().map((value) => stepOf(name, value)));

function weightsOf(numbers: number[]) {
  const weights: any = { ...start };
  let next = 0;
  for (const name of names) {
    const old = start[name];
    weights[name] = Array.isArray(old) ? numbers.slice(next, (next += old.length)) : numbers[next++];
  }
  return weights as Weights;
}

class RandomScorer extends CardScorer {
  constructor(private readonly rng: Rng) {
    super(start);
  }
  override lookAt = () => this;
  override scoreOf = () => this.rng.fraction();
  override scoreOfCard = () => this.rng.fraction();
}

/** Returns the mean result of a scorer from every side of the round's deals. */
function resultOf(scorer: CardScorer, rival: CardScorer, round: number) {
  let sum = 0;
  for (let side = 0; side < sides; side++) {
    const scorers = Array.from({ length: sides }, (_, other) => (other === side ? scorer : rival));
    const playout = new Playout(players, players > sides, scorers);
    const rng = new Rng(-1, Number(values.seed), round);
    const deck = PACK.map(idOf);
    for (let deal = 0; deal < DEALS_PER_ROUND; deal++) {
      const hand = playout.finish(dealIds(rules, 0, rng.shuffle(deck)));
      const { ranking } = hand.result!;
      const margin = hand.sides[side]!.points - hand.sides[ranking[ranking[0] === side ? 1 : 0]!]!.points;
      sum += Number(ranking[0] === side) + WORTH_OF_MARGIN * margin;
    }
  }
  return sum / (sides * DEALS_PER_ROUND);
}

// Simultaneous perturbation: nudge all weights at once, one way and the other, and move toward the better.
const rng = new Rng(Number(values.seed));
for (let round = 0; round < rounds; round++) {
  const nudges = steps.map((step) => (rng.is(0.5) ? step : -step));
  const nudged = (sign: number) =>
    new CardScorer(weightsOf(vector.map((value, at) => value + sign * nudges[at]!)));
  const [up, down] = [nudged(1), nudged(-1)];
  const againstRandom = (scorer: CardScorer) => resultOf(scorer, new RandomScorer(new Rng(round)), round);
  const gain = rng.is(AGAINST_RANDOM)
    ? againstRandom(up) - againstRandom(down)
    : (resultOf(up, down, round) - 1 / sides) * 2;
  nudges.forEach((nudge, at) => (vector[at]! += nudge * gain * pace * (1 - round / rounds)));
}
const rounded = vector.map((value, at) =>
  Number(value.toFixed(steps[at]! > 0.5 ? 1 : steps[at]! > 0.1 ? 2 : 3)),
);
console.log(JSON.stringify(weightsOf(rounded)));
