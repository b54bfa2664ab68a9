import { lazy, type ReactNode, Suspense } from 'react';
import { useRoute } from 'wouter';
import { useMe } from '../../../shared/session/session';
import { useFollowingOffers, useRematchOffers } from './rematch-offers';

const RematchPanels = lazy(() => import('./rematch-panels'));

function OpenOffers(): ReactNode {
  useFollowingOffers();
  const offers = useRematchOffers();
  const [isAtTable] = useRoute('/table/:id');
  return <Suspense>{offers.length > 0 && !isAtTable && <RematchPanels offers={offers} />}</Suspense>;
}

/** Shows the open rematches to a player who has gone on to another page. A table's page shows them itself. */
export function RematchNotice(): ReactNode {
  const me = useMe();
  const [isWallDisplay] = useRoute('/tournament/:id/projector');
  return me && !isWallDisplay && <OpenOffers key={me.id} />;
}
