import { type ReactNode, useEffect } from 'react';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === 'Gaigel' ? title : `${title} · Gaigel`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** Beside the heading. */
  actions?: ReactNode;
  /** For forms and prose. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, actions, narrow = false, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className={narrow ? 'page narrow' : 'page'}>
      <div className="row spread">
        <h1>{title}</h1>
        {actions}
      </div>
      {children}
    </div>
  );
}
