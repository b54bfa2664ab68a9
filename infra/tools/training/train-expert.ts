// Trains the networks of the level `expert` for one table size from nothing, and stores them.
// `npm run train -- [--players N] [--hands N] [--seed N]`
// docs/contributors/bots.md has the method.
import { parseArgs } from 'node:util';
import { Playout, Rng } from '@gaigel/bots';
import {
  cloneHand,
  compileRules,
  dealIds,
  idOf,
  PACK,
  type PresetName,
  PRESETS,
  resolveRules,
} from '@gaigel/rules';
import { CardScorer } from '../../../libs/domain/bots/club/card-scorer';
import { weightsFor } from '../../../libs/domain/bots/club/weights';
import { SCORER_INPUTS } from '../../../libs/domain/bots/learned/learned-scorer';
import { valueNetworkInputs } from '../../../libs/domain/bots/learned/value-network';
import { randomNetwork } from './descent';
import { Learner, wonBy } from './learner';
import { storeNetworks } from './store';

/** Four is the usual table, so its networks are larger and learn for longer. */
const LARGE = {
  hands: 4_000_000,
  valueNetwork: { first: 256, second: 64 },
  scorer: { first: 128, second: 64 },
};
const SMALL = { hands: 500_000, valueNetwork: { first: 128, second: 32 }, scorer: { first: 96, second: 32 } };
const SHARES: Record<PresetName, number> = { standard: 17, wikipedia: 1, wirtshaus: 2, preisgaigel: 2 };
const HANDS_PER_BATCH = 48;
const FIRST_RATE = 0.002;
const WARM_UP_HANDS = 3000;
const REPORTS = 10;
const TEST_DEALS = 20_000;
/** The arena's deals follow from a seed and a number that is not negative, so these are none of them. */
const [FOR_TRAINING, FOR_TESTS] = [-2, -3];

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '4' },
    hands: { type: 'string' },
    seed: { type: 'string', default: '0' },
  },
});
const [players, seed] = [Number(values.players), Number(values.seed)];
const plan = players === 4 ? LARGE : SMALL;
const hands = Number(values.hands ?? plan.hands);
if (!Number.isInteger(seed) || !Number.isInteger(hands) || hands < WARM_UP_HANDS)
  throw new Error(
    `--seed and --hands take whole numbers, and training needs ${WARM_UP_HANDS} hands or more.`,
  );

function rulesOf(preset: PresetName) {
  const resolved = resolveRules({ preset, players });
  if (!resolved.ok) throw new Error(resolved.message);
  return compileRules(resolved.options);
}

const standard = rulesOf('standard');
const rulesets = (Object.keys(SHARES) as PresetName[])
  .filter((preset) => PRESETS[preset].playerCounts.includes(standard.options.players))
  .flatMap((preset) => new Array<typeof standard>(SHARES[preset]).fill(rulesOf(preset)));
const rng = new Rng(seed, FOR_TRAINING);
const networks = {
  valueNetwork: randomNetwork({ inputs: valueNetworkInputs(players), ...plan.valueNetwork }, rng),
  scorer: randomNetwork({ inputs: SCORER_INPUTS, ...plan.scorer }, rng),
};
const learner = new Learner(players, networks, rng);

/** Measures the win rate on the same deals as a club player, so that their luck cancels. */
function winRateWithoutSearch() {
  const club = new CardScorer(weightsFor(players));
  const [playout, clubs] = [
    new Playout(players, true, [learner.scorer, club, club]),
    new Playout(players, true),
  ];
  const dealer = new Rng(seed, FOR_TESTS);
  let gain = 0;
  for (let count = 0; count < TEST_DEALS; count++) {
    const hand = dealIds(standard, count % players, dealer.shuffle(PACK.map(idOf)));
    gain += wonBy(playout.finish(cloneHand(hand))) - wonBy(clubs.finish(hand));
  }
  return 1 / standard.sides + gain / TEST_DEALS;
}

const deck = PACK.map(idOf);
for (let count = 1; count <= hands; count++) {
  learner.study(dealIds(rng.oneOf(rulesets), rng.below(players), rng.shuffle(deck)));
  if (count % HANDS_PER_BATCH === 0)
    learner.learn(FIRST_RATE * Math.min(1, count / WARM_UP_HANDS) * (1 - count / hands));
  if (count % Math.floor(hands / REPORTS) === 0)
    console.log(
      `After ${count} hands, the scorer alone wins ${(100 * winRateWithoutSearch()).toFixed(1)}% against club.`,
    );
}
const command = `npm run train -- --players ${players} --hands ${hands} --seed ${seed}`;
console.log(`Wrote ${storeNetworks(players, networks, command)}.`);
