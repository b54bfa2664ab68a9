import { type Opening, OPENINGS } from './moves';
import type { RuleOptions } from './options';
import { STANDARD_OPTIONS } from './presets';
import { numbersBelow, sideCount, sideOf } from './seats';

/** This is stored with every deal. Raise it whenever the same moves could be judged differently. */
export const RULES_REVISION = 1;
export const WINNING_POINTS = 101;

/** The options and what follows from them, worked out once and shared by all copies of a hand. */
export interface Ruleset {
  readonly options: Readonly<RuleOptions>;
  readonly players: number;
  readonly sides: number;
  readonly sideBySeat: readonly number[];
  readonly openings: readonly Opening[];
  /** Whether any option lets a seat announce a play for five. */
  readonly playsForFive: boolean;
}

export function compileRules(options: RuleOptions): Ruleset {
  const switchedOn: Partial<Record<Opening, boolean>> = {
    geElfen: options.geElfen,
    openLead: options.openLead,
  };
  return {
    // Reading the options is fast only if they always have one object shape. A spread would give two.
    options: Object.assign({}, STANDARD_OPTIONS, options),
    players: options.players,
    sides: sideCount(options.players),
    sideBySeat: numbersBelow(options.players).map((seat) => sideOf(seat, options.players)),
    openings: OPENINGS.filter((opening) => switchedOn[opening] ?? true),
    playsForFive: options.fiveSevens || options.aufDissle || options.aufFarbe,
  };
}
