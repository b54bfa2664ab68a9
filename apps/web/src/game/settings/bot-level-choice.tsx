import type { ReactNode } from 'react';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import { BOT_LEVELS, rememberChoice, useLastChoices } from './last-choices';
import styles from './worded-choice.module.css';

const TEXTS = defineTexts({ en: { level: 'Strength of the bots' }, de: { level: 'Stärke der Bots' } });

export function BotLevelChoice(): ReactNode {
  const texts = useTexts(TEXTS);
  const { botLevels } = useTexts(GAME_TERMS);
  const { botLevel } = useLastChoices();
  return (
    <div className={styles.twoByTwo}>
      <Choice
        label={texts.level}
        value={botLevel}
        options={BOT_LEVELS.map((level) => [level, botLevels[level]])}
        onChange={(level) => rememberChoice({ botLevel: level })}
      />
    </div>
  );
}
