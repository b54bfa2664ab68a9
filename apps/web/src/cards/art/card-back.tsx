import { memo, type ReactElement } from 'react';
import { Stock } from './layout';
import { DARK_RED } from './palette';

export const CardBack = memo(function CardBack(): ReactElement {
  return (
    <Stock>
      <rect x={5} y={5} width={90} height={150} rx={4} fill={DARK_RED} />
    </Stock>
  );
});
