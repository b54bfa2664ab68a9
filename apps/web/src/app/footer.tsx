import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../shared/language/texts';
import styles from './shell.module.css';
import { useSite } from '../shared/session/use-site';

const TEXTS = defineTexts({
  en: { imprint: 'Impressum', privacy: 'Privacy', api: 'GraphQL API' },
  de: { imprint: 'Impressum', privacy: 'Datenschutz', api: 'GraphQL-API' },
});

export function Footer(): ReactNode {
  const texts = useTexts(TEXTS);
  const { imprintUrl, privacyUrl } = useSite() ?? {};
  return (
    <footer className={styles.footer}>
      {imprintUrl && <a href={imprintUrl}>{texts.imprint}</a>}
      {privacyUrl && <a href={privacyUrl}>{texts.privacy}</a>}
      <a href="/graphiql">{texts.api}</a>
    </footer>
  );
}
