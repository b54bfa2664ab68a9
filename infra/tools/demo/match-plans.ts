import { PRESET_NAMES, PRESETS } from '@gaigel/rules';
import type { MatchFormat, SettingsRequest } from '@gaigel/table';
import { idOf } from '../../../test/support/table-commits';
import { BOTS, PEOPLE, type SimulatedPlayer } from './cast';

// The lengths of these lists share no factor, so all combinations come up, and the first few matches differ.
const SIZES = [4, 2, 3, 6, 4, 2, 2, 4, 3] as const;
const COMPANIES = ['rated', 'rated', 'friends', 'ratedBots', 'rated', 'rated', 'friends'] as const;
const HOUSE_RULES = [{}, {}, { meldDiss: true }, { doubleUnder30: true }, { lastTrickBonus: 10 }];

export type Rng = ReturnType<typeof chanceOf>;

/** Returns a source of chance that gives the same match for the same number. */
export function chanceOf(number: number) {
  let draws = 0;
  const fraction = () => parseInt(idOf('chance', number, draws++).slice(0, 8), 16) / 2 ** 32;
  const below = (limit: number) => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    is: (likelihood: number) => fraction() < likelihood,
    oneOf: <Item>(items: readonly Item[]) => items[below(items.length)]!,
  };
}

export interface MatchPlan {
  settings: SettingsRequest;
  /** The players are in the order of the seats, with null for a house bot. The first is host. */
  seats: (SimulatedPlayer | null)[];
}

function formatFor(players: number, chance: Rng): MatchFormat {
  if (players === 3 || chance.is(0.6)) return { kind: 'hands', hands: 3 };
  return { kind: chance.oneOf(['deckel', 'striche'] as const), pool: 3 };
}

export function planMatch(number: number, chance: Rng): MatchPlan {
  const players = SIZES[number % SIZES.length]!;
  const company = COMPANIES[number % COMPANIES.length]!;
  const presets = PRESET_NAMES.filter((name) => PRESETS[name].playerCounts.includes(players));
  const preset = chance.is(0.3) ? 'standard' : chance.oneOf(presets);

  const waiting = [...(company === 'ratedBots' ? BOTS : PEOPLE)];
  const seats = Array.from({ length: players }, (_, seat) => {
    if (company === 'friends' && seat > 0 && chance.is(0.35)) return null;
    return waiting.splice(Math.floor(chance.fraction() ** 1.5 * waiting.length), 1)[0]!;
  });
  const settings: SettingsRequest = {
    rules: { preset, players, ...HOUSE_RULES[number % HOUSE_RULES.length] },
    format: formatFor(players, chance),
    seating: chance.is(0.3) ? 'umschlagen' : 'fixed',
    rated: company !== 'friends',
    visibility: company === 'friends' && chance.is(0.1) ? 'private' : 'public',
  };
  return { settings, seats };
}
