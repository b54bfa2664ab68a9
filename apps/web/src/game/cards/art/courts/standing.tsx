import type { ReactElement, ReactNode } from 'react';
import { At } from '../parts/layout';
import { WHITE } from '../parts/palette';
import { Hatching, Shade } from '../parts/strokes';
import { Fist } from './fist';

interface Servant {
  sleeve: string;
  otherSleeve?: string;
  vest: string;
  trim: ReactNode;
  held: ReactNode;
  children: ReactNode;
}

/** The Unter stands with one hand on his hip and holds something up. The children are his head. */
export function Standing({
  sleeve,
  otherSleeve = sleeve,
  vest,
  trim,
  held,
  children,
}: Servant): ReactElement {
  return (
    <>
      <Fist x={81} y={35} turn={9}>
        {held}
      </Fist>
      <path fill={otherSleeve} d="M60 47q8-1 17 2.6l3-8.6 7 1c0 6-1 14-6 16.4Q72 60 62 58z" />
      <Shade d="M64 55q16 4 22.6-8Q85 56 81 58.4 72 60 62 58z" />
      <path fill={WHITE} d="M79.8 38.8l7.8-1.8.4 5.2-8.4 1.4z" />
      <path fill={sleeve} d="M37 47C28 49 20 58 14.5 66q-1.6 3 1 5.4L27 80l5-6-7.6-6L35 60z" />
      <Shade d="M14.4 67q-.8 2.4 1.1 4.4L27 80l2-2.4Q19 72 14.4 67z" />
      <Hatching d="M24.4 68l-3.4-.4M25 66l-2.6-1.6M77 49.6l1.4 3" />
      <path fill={vest} d="M43 44q-5 1.4-9.4 4.4Q38 60 34 72l-3 8h37l-3-8q-4-12 0-24.4Q60 45 55 44z" />
      <Shade d="M61 46l4 1.6q-4 12.4 0 24.4l3 8h-6q-5-16-1-34z" />
      {trim}
      <At x={49.5} y={32.8} scale={1.1}>
        {children}
      </At>
    </>
  );
}
