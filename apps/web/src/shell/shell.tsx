import { type ReactNode, Suspense, useEffect } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { defineTexts, useTexts } from '../language/texts';
import { Empty, Loading } from '../ui/loaded';
import { Page } from '../ui/page';
import { Toasts } from '../ui/toasts';
import { ConnectionNotice } from './connection-notice';
import { CrashGuard } from './crash-guard';
import { Header } from './header';
import { ROUTES } from './routes';

const TEXTS = defineTexts({
  en: { title: 'Not found', text: 'There is no page at this address.', home: 'To the first page' },
  de: { title: 'Nicht gefunden', text: 'Unter dieser Adresse gibt es nichts.', home: 'Zur Startseite' },
});

function NotFound(): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <Page title={texts.title} narrow>
      <Empty>
        <p>{texts.text}</p>
        <Link className="button" href="/">
          {texts.home}
        </Link>
      </Empty>
    </Page>
  );
}

export function Shell(): ReactNode {
  const [path] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <Header />
      <main>
        <ConnectionNotice />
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
    </>
  );
}
