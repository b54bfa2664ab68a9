import { isFailure } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { describeFailure } from '../language/failures';
import { defineTexts, useTexts } from '../language/texts';
import styles from './loaded.module.css';

/** The result that `useQuery` and `useLive` have in common. */
export interface Loadable<Value> {
  data: Value | undefined;
  error: Error | null;
  refetch: () => unknown;
}

const TEXTS = defineTexts({
  en: { loading: 'Loading …', retry: 'Try again', home: 'To the first page' },
  de: { loading: 'Lädt …', retry: 'Noch mal versuchen', home: 'Zur Startseite' },
});

export function Loading({ children }: { children?: ReactNode }): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <div className={styles.state} role="status">
      <span className={styles.spinner} />
      {children ?? texts.loading}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.state}>{children}</div>;
}

/** Links to the first page from a page that has nothing to show. */
export function HomeLink(): ReactNode {
  return (
    <Link className="button" href="/">
      {useTexts(TEXTS).home}
    </Link>
  );
}

export function Failed({ error, retry }: { error: unknown; retry?: () => unknown }): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <div className={styles.state} role="alert">
      <p>{describeFailure(error)}</p>
      {isFailure(error, 'NOT_FOUND') && <HomeLink />}
      {retry && !isFailure(error, 'NOT_FOUND', 'INVALID_INPUT') && (
        <button className="button" onClick={() => retry()}>
          {texts.retry}
        </button>
      )}
    </div>
  );
}

/** Shows the loading and the error state, so that a page need only say what to do with the data. */
export function Loaded<Value>({
  from,
  children,
}: {
  from: Loadable<Value>;
  children: (value: Value) => ReactNode;
}): ReactNode {
  if (from.error) return <Failed error={from.error} retry={from.refetch} />;
  return from.data === undefined ? <Loading /> : children(from.data);
}
