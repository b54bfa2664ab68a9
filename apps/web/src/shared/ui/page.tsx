import { type ReactNode, useEffect } from 'react';

/** A `ref` for something that must be seen when it appears, wherever the page is scrolled to. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Puts a screen reader or a keyboard at the start of a page, or where it will be once it has loaded. */
export function focusContent(): void {
  const start = document.querySelector<HTMLElement>('main h1') ?? document.querySelector('main')!;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

export function useTitle(title: string): void {
  useEffect(() => {
    if (document.activeElement?.tagName === 'MAIN') focusContent();
  }, []);
  useEffect(() => {
    document.title = title === 'Gaigel' ? title : `${title} · Gaigel`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** Controls to show beside the heading. */
  actions?: ReactNode;
  /** Makes the page narrow, which suits forms and prose. */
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
