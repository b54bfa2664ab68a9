import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { At, type Place } from './parts/layout';
import { DARK_BLUE, DARK_BROWN, DARK_GREEN, DARK_RED } from './parts/palette';
import { FRENCH_COLOURS, OUTLINES, type Pack, type Rank, Sign, type SignProps } from './parts/signs';

// The letters are about 20 wide and 22 high, and are drawn as outlines so that they need no font.
const RING =
  'M10-.4a9.7 11.4 0 0 0 0 22.8 9.7 11.4 0 0 0 0-22.8zm0 2.5c6.2 0 6.2 17.8 0 17.8s-6.2-17.8 0-17.8z';

const GERMAN_LETTERS: Record<Rank, string> = {
  A: 'M7.6 0h4.6l6.2 19.6 2.2.6V22h-10v-1.8l2.4-.5-1.1-3.9H5.7l-1.2 3.8 2.3.6V22H-.4v-1.8l2.1-.6zM6.5 13.2h4.6L8.8 5.5z',
  T: 'M-1.5 3 3.5 0h2.7v19.6l2 .6V22h-9.4v-1.8l2.7-.6V4.4l-3 .6zM16-.4c-9 0-9 22.8 0 22.8S25-.4 16-.4zm0 2.4c3 0 3 18 0 18s-3-18 0-18z',
  K: 'M0 0h9.4v1.8l-2.2.5v7.6L14 2.4l-2-.6V0h8v1.8l-2.4.6-5.9 6.2 7 11 2 .6V22h-9.9v-1.8l2.2-.5-4.7-7.6-1.1 1.1v6.5l2.2.5V22H0v-1.8l2.3-.5V2.3L0 1.8z',
  O: RING,
  U: 'M-.3 0h9.4v1.8l-2.2.5V14c0 3.8 1.4 5.4 4.1 5.4s4.3-1.7 4.3-5.4V2.4l-2.4-.6V0h7.4v1.8l-2.2.6V14c0 5.6-2.9 8.4-8 8.4S2 19.8 2 14V2.3l-2.3-.5z',
  7: 'M2 0h16.5v2.6C14 9 12 14.5 11.8 22H6c.6-7 4.4-12.6 8.4-17.6H4.9L4 7.4H2z',
};

const LETTERS: Record<Pack, Record<Rank, string>> = {
  german: GERMAN_LETTERS,
  french: {
    ...GERMAN_LETTERS,
    O: `${RING}M11.5 22.3q2.8-.5 4.5-2.4 2 2.4 5.6 1.6-.6 2.6-4 2.6-3 0-6.1-1.8z`,
    U: 'M7.5 0h10.5v1.8l-2.4.5V15c0 5-2.6 7.4-7.4 7.4C4.5 22.4 2 20.6 2 17.6a2.7 2.7 0 1 1 5.2 1c-.6 1.8 3.5 2.8 3.5-2V2.3l-3.2-.5z',
  },
};

const COLOURS: Record<Pack, Record<Suit, string>> = {
  german: { E: DARK_BROWN, B: DARK_GREEN, H: DARK_RED, S: DARK_BLUE },
  french: FRENCH_COLOURS,
};

const SIGN_PLACE: Place = { x: 15.5, y: 43, scale: 1.1 };

/** Draws the rank above the suit in the top left corner, which is all that a fanned hand shows of a card. */
export function CornerIndex({ suit, pack, rank }: SignProps & { rank: Rank }): ReactElement {
  return (
    <>
      <path
        transform="translate(5.5 6.5)"
        fill={COLOURS[pack][suit]}
        fillRule="evenodd"
        stroke="none"
        d={LETTERS[pack][rank]}
      />
      {/* A heavier outline keeps the pale bell and acorn clear on a small card. */}
      {pack === 'german' && (
        <At {...SIGN_PLACE}>
          <path strokeWidth={1.2} d={OUTLINES.german[suit]} />
        </At>
      )}
      <Sign suit={suit} pack={pack} {...SIGN_PLACE} />
    </>
  );
}
