import type { ReactElement } from 'react';
import { BLUSH, DARK_RED, INK, SKIN, WHITE } from '../parts/palette';
import { Shade } from '../parts/strokes';

const NOSES = {
  straight: 'M3.2-2.4Q3.4 .6 5.2 3.2 4.4 4.6 2.8 4.1q-1.2.2-1.3-.9',
  hooked: 'M3-2.6Q6.2.4 5.6 4.4L3.2 4q-1.4.2-1.5-1',
  round: 'M3.1-1.8q0 2 1.1 2.9c2.4 1.3 1 4-1.3 3.2q-1.6 0-1.5-1.2',
  snub: 'M3.2-1.4q.2 2 1.8 3.3.2 1.7-2.6 1.5',
};

const BROWS = {
  stern: 'M-5.2-4.8q2.6-1 5.8 1M3.8-3.8q2-1.6 4-1.2',
  kind: 'M-5.2-3.6q2.4-2.4 5.4-1.2M4-4.8q2.2-1 3.8.8',
  sly: 'M-5-3.8q2.6-1.2 5.4 0M3.8-4.6q2-2.2 3.9-.4',
};

const MOUTHS = {
  firm: <path d="M-.4 7.2q2.8-.8 5.2-.1M1.6 8.7h1.9" />,
  smile: <path d="M-1.2 6.2q3.4 2.4 6.6 0M1.4 8.9q1 .3 2 0" />,
  grin: <path fill={WHITE} d="M-1.6 5.7q3.8 1 7.2 0-1 3.2-3.4 3.2t-3.8-3.2z" />,
  lips: <path fill={DARK_RED} stroke="none" d="M-.2 6.6q1.8-1.4 2.7-.6.9-.8 2.3.5-2.2 3.2-5 .1z" />,
};

interface Features {
  nose: keyof typeof NOSES;
  brows: keyof typeof BROWS;
  mouth?: keyof typeof MOUTHS;
  winks?: boolean;
}

/** Draws a bare head and neck around the origin, turned a little to the right. Hair and hats go over it. */
export function Face({ nose, brows, mouth, winks = false }: Features): ReactElement {
  return (
    <g strokeWidth={0.55}>
      <path fill={SKIN} d="M-5.6 6-5.8 12.6q5.4 4 10.2 0V8z" />
      <Shade d="M-5.6 6.6 4.4 10v2Q-2 13.4-5.6 8z" />
      <path
        fill={SKIN}
        d="M-8.5-9H8.3q.9 4 .4 7c.9 4-.1 8-2.3 11C5 11.6 1.5 12.2-1 11-5 9.6-7.6 7-8.3 3.6c-3 .4-3.8-6-.2-5z"
      />
      <path fill={BLUSH} stroke="none" d="M-5.8 3.2a2.6 2.1 0 1 0 0-.1zM8.4 1.4c-2.8 0-2.8 3.6-.6 3.8z" />
      <path
        fill={WHITE}
        strokeWidth={0.3}
        d={`M4.2-1.5q1.7-1.9 3.4-.1-1.6 1.5-3.4.1z${winks ? '' : 'M-4.4-1.4q2.2-2.2 4.4 0-2.2 1.5-4.4 0z'}`}
      />
      <path strokeWidth={1.8} d={`M6.2-1.6h0${winks ? '' : 'M-1.7-1.55h0'}`} />
      <path
        strokeWidth={0.7}
        d={`M4.2-1.7q1.7-1.7 3.5 0${winks ? 'M-4.6-1q2.4-1.6 4.6 0' : 'M-4.7-1.4q2.4-2.3 4.7-.2'}`}
      />
      <path fill={INK} strokeWidth={0.6} d={BROWS[brows]} />
      <path d={NOSES[nose]} />
      {mouth && MOUTHS[mouth]}
    </g>
  );
}

const MOUSTACHES = {
  drooping: 'M3 4.6C0 3.6-2.6 6-4.4 9.2-1 9.2 2 8 3 6.4 4 8 6 8.8 8.6 8.6 7.8 5.8 5.6 3.8 3 4.6z',
  twirled: 'M3 4.8C0 3.4-2 7.6-5.4 4-5 8.6 1 8.2 3 6.3c2 1.9 7.6 1.9 7.8-2.7C8 7.2 6 3.4 3 4.8z',
};

export function Moustache({ cut, hair }: { cut: keyof typeof MOUSTACHES; hair: string }): ReactElement {
  return <path fill={hair} strokeWidth={0.45} d={MOUSTACHES[cut]} />;
}
