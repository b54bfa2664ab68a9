import { OPTION_CATALOGUE, OPTION_NAMES, type OptionName, type RuleOptions } from './options';

type PlayerCount = RuleOptions['players'];

export interface Preset {
  description: string;
  playerCounts: readonly PlayerCount[];
  /** The options in which the preset differs from `STANDARD_OPTIONS`. */
  options: Partial<RuleOptions>;
  /** Further differences that apply only at tables of a given size. */
  optionsByPlayers?: Partial<Record<PlayerCount, Partial<RuleOptions>>>;
}

// The two types make the compiler check that each option's `standard` is one of its `values`.
export const STANDARD_OPTIONS: Readonly<RuleOptions> = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTION_CATALOGUE[name].standard]),
) as { [Name in OptionName]: (typeof OPTION_CATALOGUE)[Name]['standard'] };

export const PRESET_NAMES = ['standard', 'wikipedia', 'wirtshaus', 'preisgaigel'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];
export const DEFAULT_PRESET: PresetName = 'standard';

const ANY_TABLE = OPTION_CATALOGUE.players.values;

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  standard: {
    description: 'The game as pagat.com describes it.',
    playerCounts: ANY_TABLE,
    options: {},
  },
  wikipedia: {
    description: 'The game as Wikipedia describes it, with five sevens and auf Dissle.',
    playerCounts: ANY_TABLE,
    options: {
      trumpTurn: 'afterFirstPacket',
      playFromPair: true,
      secondPair: 'allFourShown',
      fiveSevens: true,
      aufDissle: true,
    },
  },
  wirtshaus: {
    description: 'A pub form close to Schnapsen: an open first lead, and melds only when leading.',
    playerCounts: ANY_TABLE,
    options: {
      geElfen: false,
      openLead: true,
      zweiteAlteWinsHand: true,
      meldTiming: 'onLead',
      playFromPair: true,
      robNeedsTrick: false,
      secondDiss: 'anyone',
      falseAusStake: 1,
      lastTrickBonus: 10,
      dissleGaigel: true,
    },
    optionsByPlayers: { 6: { handSize: 4 } },
  },
  preisgaigel: {
    description: 'The tournament game of SKV Rutesheim, for three: a trump in the first trick loses.',
    playerCounts: [3],
    options: { players: 3, firstTrickTrump: 'loses' },
  },
};
