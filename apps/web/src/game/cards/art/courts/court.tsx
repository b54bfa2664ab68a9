import type { Suit } from '@gaigel/client';
import type { ReactElement } from 'react';
import { DoubleHeaded } from '../parts/layout';
import { DARK_BLUE, DARK_BROWN, DARK_GREEN, DARK_RED, EDGE, GOLD, PARCHMENT } from '../parts/palette';
import { type Pack, type Rank, Sign, type SignProps } from '../parts/signs';
import { KINGS } from './kings';
import { OBERS } from './obers';
import { QUEENS } from './queens';
import { UNTERS } from './unters';

type CourtRank = Extract<Rank, 'K' | 'O' | 'U'>;

const FIGURES: Record<Pack, Record<CourtRank, Record<Suit, ReactElement>>> = {
  german: { K: KINGS, O: OBERS, U: UNTERS },
  french: { K: KINGS, O: QUEENS, U: UNTERS },
};

const SASHES: Record<Suit, string> = { E: DARK_BROWN, B: DARK_GREEN, H: DARK_RED, S: DARK_BLUE };

export function Court({ suit, pack, rank }: SignProps & { rank: CourtRank }): ReactElement {
  return (
    <>
      <path
        fill={PARCHMENT}
        stroke={EDGE}
        strokeWidth={0.5}
        d="M33 4.5h58.5q4 0 4 4V99q0 4-4 4H79q-8 0-8 8v40.5q0 4-4 4H8.5q-4 0-4-4V61q0-4 4-4H21q8 0 8-8V8.5q0-4 4-4z"
      />
      <DoubleHeaded>
        {FIGURES[pack][rank][suit]}
        {/* Ober and Unter are named for where their sign stands. */}
        <Sign suit={suit} pack={pack} x={84} y={rank === 'U' ? 67.5 : 18} scale={0.92} />
      </DoubleHeaded>
      <path fill={SASHES[suit]} d="M4.5 77.6h91v4.8h-91z" />
      <path stroke={GOLD} strokeWidth={1.5} strokeDasharray="0 4.2" d="M8 80h85" />
    </>
  );
}
