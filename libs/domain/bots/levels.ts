/** Weakest first. */
export const BOT_LEVELS = ['random', 'beginner', 'club', 'expert'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** Plays where nobody has chosen a level: for an absent player, or one who has left. */
export const DEFAULT_BOT_LEVEL: BotLevel = 'club';
