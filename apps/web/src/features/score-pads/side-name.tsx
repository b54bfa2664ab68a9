import { padSides } from '@gaigel/client';
import { Fragment, type ReactNode } from 'react';

/** Returns a side's names as plain text, for a label. */
export function labelOfSide(names: string[], side: number): string {
  const seats = padSides(names.length)[side]!;
  return seats.map((seat) => names[seat]).join(' & ');
}

export function SideName({ names, side }: { names: string[]; side: number }): ReactNode {
  return padSides(names.length)[side]!.map((seat, index) => (
    <Fragment key={seat}>
      {index > 0 && ' & '}
      <bdi>{names[seat]}</bdi>
    </Fragment>
  ));
}
