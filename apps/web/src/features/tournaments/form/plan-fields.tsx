import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { BOT_LEVELS } from '../../../game/settings/last-choices';
import type { RuleBook } from '../../../game/settings/rule-book';
import { hasPartners, SETTING_WORDS } from '../../../game/settings/setting-words';
import { FORM_TEXTS } from '../../lobby/new-table/form-texts';
import { clocksWith, FORMAT_KINDS, FormatFields } from '../../lobby/new-table/match-fields';
import { RuleFields } from '../../lobby/new-table/rule-fields';
import { Choice } from '../../../shared/ui/choice';
import { Select } from '../../../shared/ui/select';
import { Toggle } from '../../../shared/ui/toggle';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { TOURNAMENT_FORM_TEXTS } from './form-texts';
import type { Plan } from './plan';

const ROUNDS = Array.from({ length: 12 }, (_, index) => index + 1);

interface PlanFieldsProps {
  plan: Plan;
  book: RuleBook;
  /** The rounds drawn so far. After the first, only settings that keep the rounds comparable can change. */
  drawn: Tournament['rounds'];
  onChange: (change: Partial<Plan>) => void;
}

export function PlanFields({ plan, book, drawn, onChange }: PlanFieldsProps): ReactNode {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const tableTexts = useTexts(FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const { botLevels } = useTexts(GAME_TERMS);
  const { rounds: countOfRounds } = useTexts(TOURNAMENT_WORDS);
  const hasStarted = drawn.length > 0;

  return (
    <>
      {!drawn.some(({ deciding }) => deciding) && (
        <Select
          label={texts.rounds}
          value={plan.rounds}
          options={ROUNDS.filter((count) => count >= drawn.length).map((count) => [
            count,
            countOfRounds(count),
          ])}
          onChange={(rounds) => onChange({ rounds })}
        />
      )}
      {!hasStarted && (
        <FormatFields
          format={plan.format}
          kinds={hasPartners(plan.rules.players) ? FORMAT_KINDS : ['hands']}
          lengthLabel={texts.eachRound}
          onChange={(format) => onChange({ format })}
        />
      )}
      <Select
        label={words.clock}
        hint={tableTexts.clockHint}
        value={plan.clockSeconds}
        options={clocksWith(plan.clockSeconds).map((seconds) => [seconds, words.clockOf(seconds)])}
        onChange={(clockSeconds) => onChange({ clockSeconds })}
      />
      <Choice
        label={texts.nextRound}
        hint={texts.nextRoundHints[plan.nextRound]}
        value={plan.nextRound}
        options={(['onWord', 'atOnce'] as const).map((when) => [when, texts.nextRounds[when]])}
        onChange={(nextRound) => onChange({ nextRound })}
      />
      {!hasStarted && (
        <>
          <Toggle
            label={tableTexts.showPoints}
            hint={tableTexts.showPointsHint}
            checked={plan.showPoints}
            onChange={(showPoints) => onChange({ showPoints })}
          />
          <Select
            label={texts.bots}
            hint={texts.botsHint}
            value={plan.botLevel}
            options={BOT_LEVELS.map((level) => [level, botLevels[level]])}
            onChange={(botLevel) => onChange({ botLevel })}
          />
          <RuleFields rules={plan.rules} book={book} isForTournament onChange={onChange} />
        </>
      )}
    </>
  );
}
