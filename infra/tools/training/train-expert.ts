// Trains the networks of the level `expert` for one table size, going on from the stored ones, and stores them.
// `node --import tsx infra/tools/training/train-expert.ts [--players N] [--hands N] [--pace X] [--seed N]`
// docs/contributors/bots.md has the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Playout, Rng } from '@gaigel/bots';
import {
  CARD_ACTIONS,
  cloneHand,
  compileRules,
  dealIds,
  type Hand,
  idOf,
  idsIn,
  openingIsDue,
  PACK,
  playableCards,
  refuseRob,
  resolveRules,
  sideAt,
  stepHand,
  talonLasts,
  trickSize,
  turnOf,
} from '@gaigel/rules';
import { CardScorer } from '../../../libs/domain/bots/club/card-scorer';
import { weightsFor } from '../../../libs/domain/bots/club/weights';
import { ValueNetwork, valueNetworkInputs } from '../../../libs/domain/bots/learned/value-network';
import {
  LearnedScorer,
  POINTS_PER_UNIT,
  SCORER_INPUTS,
} from '../../../libs/domain/bots/learned/learned-scorer';
import { type Network, WEIGHT_STEP } from '../../../libs/domain/bots/learned/network';
import { networksFor } from '../../../libs/domain/bots/learned/networks';
import { STORED_NETWORKS } from '../../../libs/domain/bots/learned/networks.generated';
import { chanceAfterTrick } from '../../../libs/domain/bots/search/evaluators';
import { Descent, randomNetwork } from './descent';

const FILE = 'libs/domain/bots/learned/networks.generated.ts';
/** The learners play this side, and club players the others. */
const SIDE = 0;
const VALUE_RATE = 0.005;
const SCORER_RATE = 0.2;
/** A new value network first watches this many hands, since the scorer learns from it. */
const HANDS_TO_WATCH = 100_000;
/** This is the share of an estimate's target that comes from beyond the next estimate: the λ of TD(λ). */
const FORESIGHT = 0.5;
/** This is the chance of winning that one unit of the scorer's output comes to stand for. */
const TEMPERATURE = 0.003;
/** A card that is so many units behind the best is not worth trying. */
const HOPELESS = 4.5;
const TEST_DEALS = 20_000;

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '4' },
    hands: { type: 'string', default: '200000' },
    pace: { type: 'string', default: '1' },
    seed: { type: 'string', default: '0' },
  },
});
const [players, hands, firstPace] = [Number(values.players), Number(values.hands), Number(values.pace)];
const resolved = resolveRules({ players });
if (!resolved.ok) throw new Error(resolved.message);
const rules = compileRules(resolved.options);
const rng = new Rng(-2, Number(values.seed));
const deck = PACK.map(idOf);

const stored = networksFor(players);
const networks = stored ?? {
  valueNetwork: randomNetwork(valueNetworkInputs(players), 48, 16, rng),
  scorer: randomNetwork(SCORER_INPUTS, 32, 16, rng),
};
const valueNetwork = new ValueNetwork(networks.valueNetwork);
const scorer = new LearnedScorer(players, networks.scorer);
const ofValueNetwork = new Descent(networks.valueNetwork);
const ofScorer = new Descent(networks.scorer);
const club = new CardScorer(weightsFor(players));
const clubPlayout = new Playout(players, players > rules.sides);
const playout = new Playout(players, players > rules.sides, [scorer, club, club]);

/** Tries each plausible card, and moves the scorer toward those after which the value network is most hopeful. */
function teachScorer(hand: Hand, seat: number, pace: number) {
  const cards = idsIn(playableCards(hand, seat));
  if (cards.length === 1) return cards[0]!;
  playout.scorerAt(hand, seat);
  const units = cards.map((card) => scorer.scoreOfCard(card) / POINTS_PER_UNIT);
  const best = Math.max(...units);
  const favourite = cards[units.indexOf(best)]!;
  const plausible = cards
    .map((card, at) => ({ card, gap: best - units[at]! }))
    .filter(({ gap }) => gap < HOPELESS);
  if (plausible.length === 1) return favourite;

  const tried = plausible.map(({ card, gap }) => {
    const next = cloneHand(hand);
    stepHand(next, seat, CARD_ACTIONS.play[card]!);
    return {
      card,
      odds: Math.exp(-gap),
      worth: chanceAfterTrick(next, SIDE, playout, valueNetwork) + TEMPERATURE * gap,
    };
  });
  const total = tried.reduce((sum, { odds }) => sum + odds, 0);
  const mean = tried.reduce((sum, { odds, worth }) => sum + odds * worth, 0) / total;
  playout.scorerAt(hand, seat);
  for (const { card, odds, worth } of tried) {
    scorer.scoreOfCard(card);
    ofScorer.push(scorer.ofCard, (SCORER_RATE * pace * odds * (worth - mean)) / total);
  }
  ofScorer.pushCommon(scorer.ofTurn);
  return favourite;
}

function teachValueNetwork(betweenTricks: Hand[], won: boolean, pace: number) {
  let target = Number(won);
  for (const hand of betweenTricks.toReversed()) {
    const estimate = valueNetwork.chanceOfWin(hand, SIDE);
    ofValueNetwork.push(valueNetwork.inputs, VALUE_RATE * pace * (target - estimate));
    target = FORESIGHT * target + (1 - FORESIGHT) * estimate;
  }
}

function learnFromHand(pace: number, watchesOnly: boolean) {
  const hand = dealIds(rules, rng.below(players), rng.shuffle(deck));
  const betweenTricks: Hand[] = [];
  for (let seat = turnOf(hand); seat !== null; seat = turnOf(hand)) {
    const played = hand.plays.length;
    if (watchesOnly || sideAt(hand, seat) !== SIDE || openingIsDue(hand) || refuseRob(hand, seat) === null) {
      clubPlayout.move(hand);
    } else {
      stepHand(hand, seat, CARD_ACTIONS.play[teachScorer(hand, seat, pace)]!);
      if (trickSize(hand) === 0) playout.finishTrick(hand);
    }
    const endsTrick = hand.plays.length > played && trickSize(hand) === 0;
    if (endsTrick && hand.result === null && talonLasts(hand)) betweenTricks.push(cloneHand(hand));
  }
  teachValueNetwork(betweenTricks, isWon(hand), pace);
}

function isWon({ result }: Hand) {
  return result!.ranking[0] === SIDE;
}

/** Measures the win rate on the same deals as a club player, so that their luck cancels. */
function winRateWithoutSearch() {
  let gain = 0;
  for (let count = 0; count < TEST_DEALS; count++) {
    const hand = dealIds(rules, count % players, rng.shuffle(deck));
    gain += Number(isWon(playout.finish(cloneHand(hand)))) - Number(isWon(clubPlayout.finish(hand)));
  }
  return 1 / rules.sides + gain / TEST_DEALS;
}

function storable({ layers }: Network) {
  return layers.map(({ width, weights }) => [
    width,
    weights.map((weight) => Math.round(weight / WEIGHT_STEP)).join(' '),
  ]);
}

for (let count = 0; !stored && count < HANDS_TO_WATCH; count++) learnFromHand(2, true);
for (let count = 0; count < hands; count++) learnFromHand(firstPace * (1 - count / hands), false);

const all = {
  ...STORED_NETWORKS,
  [players]: { valueNetwork: storable(networks.valueNetwork), scorer: storable(networks.scorer) },
};
writeFileSync(
  FILE,
  `// Written by infra/tools/training/train-expert.ts.
import type { StoredNetworks } from './network';

/** By the number of players. */
export const STORED_NETWORKS: Record<number, StoredNetworks> = ${JSON.stringify(all, null, 2)};
`,
);
console.log(`Without search the scorer wins ${(100 * winRateWithoutSearch()).toFixed(1)}% against club.`);
