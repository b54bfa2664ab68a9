import type { BotLevel, PresetName } from '@gaigel/client';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { createSavedStore, useStore } from '../../shared/store';

/** What the player chose last time, and will likely want again. */
export interface LastChoices {
  players: number;
  botLevel: BotLevel;
  preset: PresetName;
  rated: boolean;
  withBots: boolean;
}

export const BOT_LEVELS = Object.keys(GAME_TERMS.en.botLevels) as BotLevel[];

const DEFAULTS: LastChoices = {
  players: 2,
  botLevel: 'club',
  preset: 'standard',
  rated: false,
  withBots: false,
};

const saved = createSavedStore<Partial<LastChoices>>('gaigel.habits');

export function useLastChoices(): LastChoices {
  return { ...DEFAULTS, ...useStore(saved) };
}

export function rememberChoice(change: Partial<LastChoices>): void {
  saved.set({ ...saved.get(), ...change });
}
