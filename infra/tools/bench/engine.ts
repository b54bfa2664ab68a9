// `npm run bench:engine` measures how many whole random hands the rules engine plays in a second of CPU time.
// docs/contributors/bots.md has the method.
import { meldAndCall, Rng } from '@gaigel/bots';
import {
  type Action,
  CARD_ACTIONS,
  compileRules,
  dealIds,
  firstOf,
  type Hand,
  idOf,
  legalActions,
  openingIsDue,
  PACK,
  PLAIN_ACTIONS,
  playableCards,
  PRESET_NAMES,
  PRESETS,
  refuseRob,
  resolveRules,
  type RuleOptions,
  sizeOf,
  stepHand,
  trickSize,
  turnOf,
  withoutFirst,
} from '@gaigel/rules';
import { median } from './usage';

const HANDS_PER_ROUND = 20_000;
const ROUNDS = 9;

/** Chooses as the level `random` does: it robs if it may, and otherwise plays any legal card. */
function randomAction(hand: Hand, seat: number, chance: Rng): Action {
  if (refuseRob(hand, seat) === null) return PLAIN_ACTIONS.rob;
  if (openingIsDue(hand)) return chance.oneOf(legalActions(hand, seat).filter(({ playsCard }) => playsCard));
  let cards = playableCards(hand, seat);
  for (let skipped = chance.below(sizeOf(cards)); skipped > 0; skipped--) cards = withoutFirst(cards);
  return CARD_ACTIONS.play[firstOf(cards)]!;
}

function playRound(options: RuleOptions, chance: Rng) {
  const rules = compileRules(options);
  const deck = PACK.map(idOf);
  const before = process.cpuUsage();
  let cards = 0;
  for (let count = 0; count < HANDS_PER_ROUND; count++) {
    const hand = dealIds(rules, count % options.players, chance.shuffle(deck));
    for (let seat = turnOf(hand); seat !== null; seat = turnOf(hand)) {
      const action = randomAction(hand, seat, chance);
      stepHand(hand, seat, action);
      if (trickSize(hand) === 0 || !action.playsCard) meldAndCall(hand);
    }
    cards += hand.plays.length;
  }
  const { user, system } = process.cpuUsage(before);
  return { pace: (HANDS_PER_ROUND * 1e6) / (user + system), cards: cards / HANDS_PER_ROUND };
}

const tables = PRESET_NAMES.flatMap((preset) =>
  PRESETS[preset].playerCounts.map((players) => ({ preset, players })),
);
const rows = tables.map(({ preset, players }) => {
  const rules = resolveRules({ preset, players });
  if (!rules.ok) throw new Error(rules.message);
  const chance = new Rng(players);
  const rounds = Array.from({ length: ROUNDS }, () => playRound(rules.options, chance));
  return {
    preset,
    players,
    'hands per CPU second': Math.round(median(rounds.map(({ pace }) => pace))),
    'best round': Math.round(Math.max(...rounds.map(({ pace }) => pace))),
    'cards per hand': Number(median(rounds.map(({ cards }) => cards)).toFixed(1)),
  };
});
console.table(rows);
