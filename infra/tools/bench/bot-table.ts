// The benchmarks of the review share these hands, which bots of drawn levels play.
import { askBot, BOT_LEVELS, playBotHand, Rng, shuffledDeal, timelineOf } from '@gaigel/bots';
import { numbersBelow, resolveRules } from '@gaigel/rules';

export const TABLE_OPTIONS = {
  players: { type: 'string', default: '4' },
  seed: { type: 'string', default: '1' },
  /** With so few playouts, `expert` is quick and mostly follows its learned policy. */
  playouts: { type: 'string', default: '20' },
} as const;

export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

export function wholeNumber(name: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${name} takes a whole number from 1.`);
}

/** `family` keeps a benchmark's deals apart from all others, whatever the seed. */
export function botTable(family: number, values: Record<keyof typeof TABLE_OPTIONS | 'bots', string>) {
  const [players, seed, playouts] = (['players', 'seed', 'playouts'] as const).map((name) =>
    wholeNumber(name, values[name]),
  ) as [number, number, number];
  const levels = values.bots
    .split(',')
    .map(
      (name) =>
        BOT_LEVELS.find((level) => level === name) ?? refuse(`--bots takes some of ${BOT_LEVELS.join(',')}.`),
    );
  const resolved = resolveRules({ players });
  const { preset, options } = resolved.ok ? resolved : refuse(resolved.message);

  return {
    players,
    description: `${players} players, of the levels ${levels.join(', ')}; seed ${seed}`,
    /** Plays the hand with this number. `luck` goes on with draws that the hand has not used. */
    play(number: number) {
      const luck = new Rng(family, seed, number);
      const deal = shuffledDeal(preset, options, luck);
      const bots = numbersBelow(players).map(() => ({
        level: luck.oneOf(levels),
        seed: luck.below(2 ** 30),
      }));
      const { history } = playBotHand(deal, (seat, view) => askBot({ ...bots[seat]!, view, playouts }), luck);
      return { timeline: timelineOf(history), luck };
    },
  };
}
