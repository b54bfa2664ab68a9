// These are the few inks of a woodcut, each with a darker tone for the shaded side.
export const INK = '#33211a';
export const STOCK = '#fcf5e2';
export const EDGE = '#b9a683';
export const PARCHMENT = '#efe0bb';
export const WHITE = '#fffdf6';
export const RED = '#d5362b';
export const DARK_RED = '#a01f20';
export const GREEN = '#62a044';
export const DARK_GREEN = '#27693a';
export const GOLD = '#f4c03f';
export const DARK_GOLD = '#d68f22';
export const BLUE = '#3f7cb4';
export const DARK_BLUE = '#25517f';
export const BROWN = '#a3622f';
export const DARK_BROWN = '#69391c';
export const SKIN = '#f9d9b7';
export const BLUSH = '#efa58b';
export const STEEL = '#ccd4d6';
export const SKY = '#d3e3e0';

/** Every drawing inherits these attributes, so a shape names only its fill, and a bare path is a line of ink. */
export const PEN = {
  fill: 'none',
  stroke: INK,
  strokeWidth: 0.7,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;
