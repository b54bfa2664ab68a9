/**
 * Lists the chapters in reading order. Each name is also the anchor of its section, which the hints at the table link
 * to.
 */
export const CHAPTERS = [
  'goal',
  'cards',
  'tricks',
  'opening',
  'melds',
  'robbing',
  'talon',
  'aus',
  'match',
  'winken',
  'five',
  'three',
] as const;

export type Chapter = (typeof CHAPTERS)[number];

/** In a paragraph, *stars* mark a term of the game. */
export type Lesson = Record<Chapter, { title: string; paragraphs: string[] }>;
