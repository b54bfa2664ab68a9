import type { RematchOffer } from '@gaigel/client';
import type { ReactNode } from 'react';
import { bringIntoView } from '../../../shared/ui/page';
import { RematchOfferCard } from './rematch-offer';
import styles from './rematch.module.css';

export default function RematchPanels({ offers }: { offers: RematchOffer[] }): ReactNode {
  return (
    <div className={`page screen-only ${styles.notice}`}>
      {offers.map((offer) => (
        <div key={offer.id} ref={bringIntoView} className="panel">
          <RematchOfferCard offer={offer} />
        </div>
      ))}
    </div>
  );
}
