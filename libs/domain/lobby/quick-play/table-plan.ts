import { unlessRefused } from '@gaigel/refusal';
import { resolveSettings, type TablePlan, type TableRules } from '@gaigel/table';
import type { Match } from './queue';

export const QUICK_PLAY_CLOCK_SECONDS = 30;

/** Strangers need a clock, and Umschlagen keeps two friends from queueing up to be partners. */
export function planQuickTable({ preset, options }: TableRules, { tickets }: Match): TablePlan {
  const settings = resolveSettings({
    rules: { preset, ...options },
    seating: 'umschlagen',
    clockSeconds: QUICK_PLAY_CLOCK_SECONDS,
    rated: tickets.every(({ rated }) => rated),
  });
  return {
    hostId: null,
    settings: unlessRefused(settings),
    occupants: tickets.map(({ playerId, isBot }) => ({ kind: 'player', playerId, isBot })),
  };
}
