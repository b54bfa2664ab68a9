import { Fragment, type ReactNode, useEffect } from 'react';
import { focusContent } from '../shared/ui/page';
import { useStore } from '../shared/store';
import { playersGone } from '../shared/session/forget';

/** Mounts its children anew whenever a player leaves, which drops their state and ends what they follow. */
export function PerPlayer({ children }: { children: ReactNode }): ReactNode {
  const gone = useStore(playersGone);
  useEffect(() => {
    if (gone === 0) return;
    scrollTo(0, 0);
    focusContent();
  }, [gone]);
  return <Fragment key={gone}>{children}</Fragment>;
}
