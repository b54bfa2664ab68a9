import { Fragment, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { defineTexts, useTexts } from '../shared/language/texts';
import { MatchNotice } from '../features/lobby/match-notice';
import { RematchNotice } from '../features/lobby/rematch/rematch-notice';
import { TableRedirect } from '../features/tournaments/table-redirect';
import { Empty, HomeLink, Loading } from '../shared/ui/loaded';
import { focusContent, Page } from '../shared/ui/page';
import { Toasts } from '../shared/ui/toasts';
import { ConnectionNotice } from './connection-notice';
import { CrashGuard } from './crash-guard';
import { Footer } from './footer';
import { Header } from './header';
import { ROUTES } from './routes';
import { WaitBar } from '../features/lobby/quick-play/wait-bar';
import { useStore } from '../shared/store';
import { playersGone } from '../shared/session/forget';

const TEXTS = defineTexts({
  en: { title: 'Not found', text: 'There is no page at this address.' },
  de: { title: 'Nicht gefunden', text: 'Unter dieser Adresse gibt es nichts.' },
});

function NotFound(): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <Page title={texts.title} narrow>
      <Empty>
        <p>{texts.text}</p>
        <HomeLink />
      </Empty>
    </Page>
  );
}

export function Shell(): ReactNode {
  const [path] = useLocation();
  const shownPath = useRef(path);
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    // A page with anchors scrolls to them itself.
    if (location.hash) return;
    scrollTo(0, 0);
    focusContent();
  }, [path]);

  return (
    <>
      <Header />
      <WaitBar />
      <main>
        <ConnectionNotice />
        <MatchNotice />
        <RematchNotice />
        <TableRedirect />
        <CrashGuard key={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {Object.entries(ROUTES).map(([pattern, Content]) => (
                <Route key={pattern} path={pattern}>
                  <Content />
                </Route>
              ))}
              <Route component={NotFound} />
            </Switch>
          </Suspense>
        </CrashGuard>
        <Toasts />
      </main>
      <Footer />
    </>
  );
}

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
