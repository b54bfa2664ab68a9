import type { ReactElement, ReactNode } from 'react';
import { At, type Place } from '../parts/layout';
import { SKIN } from '../parts/palette';

/** Draws a hand that closes from the right around something upright at the origin. */
export function Fist({ children, ...place }: Place & { children?: ReactNode }): ReactElement {
  return (
    <At {...place}>
      {children}
      <path
        fill={SKIN}
        strokeWidth={0.55}
        d="M5.6-2.2C4-3.4 2.6-5.2 0-4.8q-2 .4-1.4 1.6c-2.4 0-2.4 1.9-1.4 2.1-1.2.4-1 1.9.1 2-.9.5-.6 1.8.5 1.9-.4 1 .2 1.7 1.4 1.8q4 .4 6.4-1.6zM-1.4-3.2l3 .6M-2.8-1.1H1M-2.7.9H1M-2.2 2.8H1"
      />
    </At>
  );
}
