import { Menu, Settings, ShieldCheck, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Logo } from '../game/cards/art';
import { defineTexts, useTexts } from '../shared/language/texts';
import { useIsModerator, useMe } from '../shared/session/session';
import { Dialog } from '../shared/ui/dialog';
import { focusContent } from '../shared/ui/page';
import styles from './shell.module.css';
import { useSite } from '../shared/session/use-site';

const TEXTS = defineTexts({
  en: {
    sections: {
      '/': 'Play',
      '/tournaments': 'Tournaments',
      '/clubs': 'Clubs',
      '/rules': 'Rules',
      '/search': 'Archive',
      '/insights': 'Insights',
      '/explorer': 'Decisions',
      '/leaderboard': 'Leaderboard',
      '/dashboard': 'Dashboard',
    },
    menu: 'Menu',
    moderation: 'Moderation',
    settings: 'Settings',
    signIn: 'Sign in',
    skip: 'Skip to the content',
    simulated: 'Simulated data',
  },
  de: {
    sections: {
      '/': 'Spielen',
      '/tournaments': 'Turniere',
      '/clubs': 'Vereine',
      '/rules': 'Regeln',
      '/search': 'Archiv',
      '/insights': 'Einblicke',
      '/explorer': 'Entscheidungen',
      '/leaderboard': 'Rangliste',
      '/dashboard': 'Dashboard',
    },
    menu: 'Menü',
    moderation: 'Moderation',
    settings: 'Einstellungen',
    signIn: 'Anmelden',
    skip: 'Zum Inhalt',
    simulated: 'Simulierte Daten',
  },
});

export function Header(): ReactNode {
  const texts = useTexts(TEXTS);
  const me = useMe();
  const isModerator = useIsModerator().data;
  const site = useSite();
  const [path] = useLocation();
  const [isMenuOpen, setMenuOpen] = useState(false);
  // The menu closes when the path changes, because a redirect to a table would leave it covering the table.
  const [shownPath, setShownPath] = useState(path);
  if (shownPath !== path) {
    setShownPath(path);
    setMenuOpen(false);
  }
  const links = Object.entries(texts.sections).map(([href, label]) => (
    <Link key={href} href={href} aria-current={href === path && 'page'} onClick={() => setMenuOpen(false)}>
      {label}
    </Link>
  ));

  return (
    <header className={styles.header}>
      <button className={`button primary ${styles.skip}`} onClick={focusContent}>
        {texts.skip}
      </button>
      <Link href="/" className={styles.brand}>
        <Logo />
        <span>Gaigel {site?.simulated && <small>{texts.simulated}</small>}</span>
      </Link>
      <nav className={styles.sections} aria-label={texts.menu}>
        {links}
      </nav>
      <Link href="/account" className={`button quiet ${styles.account}`}>
        <UserRound /> <bdi>{me?.name ?? texts.signIn}</bdi>
      </Link>
      {isModerator && (
        <Link href="/moderation" className="button quiet icon" aria-label={texts.moderation}>
          <ShieldCheck />
        </Link>
      )}
      <Link href="/settings" className="button quiet icon" aria-label={texts.settings}>
        <Settings />
      </Link>
      <button
        className={`button quiet icon ${styles.menuButton}`}
        aria-label={texts.menu}
        onClick={() => setMenuOpen(true)}
      >
        <Menu />
      </button>
      {isMenuOpen && (
        <Dialog title={texts.menu} onClose={() => setMenuOpen(false)}>
          <nav className={styles.menu}>{links}</nav>
        </Dialog>
      )}
    </header>
  );
}
