export const BOT_LEVELS = ['simple'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
