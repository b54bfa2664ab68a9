import { Play, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { defineTexts, useTexts } from '../language/texts';
import { BotLevelChoice } from '../lobby/bot-level-choice';
import { type Habits, keepHabit, useHabits } from '../lobby/habits';
import { TABLE_SIZES } from '../lobby/setting-words';
import { Choice } from '../ui/choice';
import { useAction } from '../ui/use-action';
import { openForFriends, startAgainstBots } from './first-tables';
import styles from './home.module.css';

const TEXTS = defineTexts({
  en: { players: 'Players at the table', bots: 'Play against bots', friends: 'Invite friends' },
  de: { players: 'Spieler am Tisch', bots: 'Gegen Bots spielen', friends: 'Freunde einladen' },
});

export function PlayPanel(): ReactNode {
  const texts = useTexts(TEXTS);
  const habits = useHabits();
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction();
  const goTo = (makeTable: (habits: Habits) => Promise<string>): void =>
    run(async () => navigate(`/table/${await makeTable(habits)}`));

  return (
    <div className={styles.play}>
      <Choice
        label={texts.players}
        value={habits.players}
        options={TABLE_SIZES.map((size) => [size, size])}
        onChange={(players) => keepHabit({ players })}
      />
      <BotLevelChoice />
      <button
        className={`button primary ${styles.big}`}
        aria-disabled={isBusy}
        onClick={() => goTo(startAgainstBots)}
      >
        <Play /> {texts.bots}
      </button>
      <button className="button" aria-disabled={isBusy} onClick={() => goTo(openForFriends)}>
        <Users /> {texts.friends}
      </button>
    </div>
  );
}
