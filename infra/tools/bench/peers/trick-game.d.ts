/** This is what one seat sees. */
export interface TrickView {
  turn: number;
  trick: number[];
  talonSize: number;
  /** Only the viewer's own seat has cards. */
  seats: { cards?: number[] }[];
}

export function legalCards(cards: number[], view: TrickView): number[];
