import { Play, SlidersHorizontal, Users, Zap } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { BotLevelChoice } from '../../game/settings/bot-level-choice';
import { rememberChoice, useLastChoices } from '../../game/settings/last-choices';
import { NameField } from '../../features/accounts/own-name';
import { TABLE_SIZES } from '../../game/settings/setting-words';
import { Choice } from '../../shared/ui/choice';
import { Dialog } from '../../shared/ui/dialog';
import { Loading } from '../../shared/ui/loaded';
import { openForFriends, startAgainstBots, useNewTable } from '../../features/lobby/quick-start';
import styles from './home.module.css';

const QuickPlay = lazy(() => import('../../features/lobby/quick-play/quick-play'));

const TEXTS = defineTexts({
  en: {
    players: 'Players at the table',
    bots: 'Play against bots',
    friends: 'Invite friends',
    quick: 'Quick play',
    custom: 'Custom table',
  },
  de: {
    players: 'Spieler am Tisch',
    bots: 'Gegen Bots spielen',
    friends: 'Freunde einladen',
    quick: 'Schnelle Partie',
    custom: 'Eigener Tisch',
  },
});

export function PlayPanel(): ReactNode {
  const texts = useTexts(TEXTS);
  const lastChoices = useLastChoices();
  const [isQuickPlayOpen, setQuickPlayOpen] = useState(false);
  const { goTo, isBusy } = useNewTable();

  return (
    <div className={styles.play}>
      <div className={styles.name}>
        <NameField />
      </div>
      <Choice
        label={texts.players}
        value={lastChoices.players}
        options={TABLE_SIZES.map((size) => [size, size])}
        onChange={(players) => rememberChoice({ players })}
      />
      <BotLevelChoice />
      <button
        className={`button primary ${styles.big}`}
        aria-disabled={isBusy}
        onClick={() => goTo(startAgainstBots)}
      >
        <Play /> {texts.bots}
      </button>
      <div className={styles.otherWays}>
        <button className="button" aria-disabled={isBusy} onClick={() => goTo(openForFriends)}>
          <Users /> {texts.friends}
        </button>
        <button className="button" onClick={() => setQuickPlayOpen(true)}>
          <Zap /> {texts.quick}
        </button>
        <Link className="button" href="/new">
          <SlidersHorizontal /> {texts.custom}
        </Link>
      </div>
      {isQuickPlayOpen && (
        <Dialog title={texts.quick} onClose={() => setQuickPlayOpen(false)}>
          <Suspense fallback={<Loading />}>
            <QuickPlay />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}
