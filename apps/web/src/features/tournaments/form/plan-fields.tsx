import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { BOT_LEVELS } from '../../../game/settings/last-choices';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { FORM_TEXTS } from '../../lobby/new-table/form-texts';
import { clocksWith, FORMAT_KINDS, FormatFields } from '../../lobby/new-table/match-fields';
import { Choice } from '../../../shared/ui/choice';
import { Select } from '../../../shared/ui/select';
import { Toggle } from '../../../shared/ui/toggle';
import { KIND_NAMES, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { sumsScores } from '../formats';
import { TOURNAMENT_FORM_TEXTS } from './form-texts';
import { type Plan, SCORINGS } from './plan';

const ROUNDS = Array.from({ length: 12 }, (_, index) => index + 1);
const PLAY_OFFS = [0, 2, 4, 8];

interface FieldsProps {
  plan: Plan;
  /** The tournament to change. After its first round, only settings that keep the rounds comparable can change. */
  tournament: Tournament | undefined;
  onChange: (change: Partial<Plan>) => void;
}

/** Offers what is played and how it counts, as far as those who have entered still allow a choice. */
export function KindFields({ plan, tournament, onChange }: FieldsProps): ReactNode {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { standings = [], rounds = [] } = tournament ?? {};
  if (rounds.length > 0) return null;

  return (
    <>
      {!standings.some(({ players }) => players.some(({ enteredByName }) => enteredByName)) && (
        <Choice
          label={words.cards}
          hint={texts.cardsHints[plan.cards]}
          value={plan.cards}
          options={(['online', 'real'] as const).map((cards) => [cards, words.cardsOf[cards]])}
          onChange={(cards) => onChange({ cards })}
        />
      )}
      {standings.length === 0 && (
        <Choice
          label={texts.kind}
          hint={texts.kindHints[plan.kind]}
          value={plan.kind}
          options={(['preisgaigel', 'kreuzgaigel'] as const).map((kind) => [kind, KIND_NAMES[kind]])}
          onChange={(kind) => onChange({ kind })}
        />
      )}
      {plan.kind === 'kreuzgaigel' && standings.every(({ players }) => players.length === 1) && (
        <Choice
          label={words.partners}
          hint={texts.partnersHints[plan.partners]}
          value={plan.partners}
          options={(['chosen', 'drawn', 'redrawn'] as const).map((how) => [how, words.partnersOf[how]])}
          onChange={(partners) => onChange({ partners })}
        />
      )}
      <Choice
        label={texts.scoring}
        hint={texts.scoringHints[plan.scoring]}
        value={plan.scoring}
        options={SCORINGS[plan.kind].map((scoring) => [scoring, words.scoringOf[scoring]])}
        onChange={(scoring) => onChange({ scoring })}
      />
    </>
  );
}

export function RoundFields({ plan, tournament, onChange }: FieldsProps): ReactNode {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const drawn = tournament?.rounds ?? [];

  return (
    <>
      {!drawn.some(({ deciding }) => deciding) && (
        <Select
          label={texts.rounds}
          value={plan.rounds}
          options={ROUNDS.filter((count) => count >= drawn.length).map((count) => [
            count,
            words.rounds(count),
          ])}
          onChange={(rounds) => onChange({ rounds })}
        />
      )}
      {drawn.length === 0 && (
        <FormatFields
          format={plan.format}
          kinds={sumsScores(plan) ? ['hands'] : FORMAT_KINDS}
          lengthLabel={texts.eachRound}
          onChange={(format) => onChange({ format })}
        />
      )}
      {drawn.every(({ playOff }) => playOff === null) && (
        <Select
          label={words.playOff}
          hint={plan.playOff > 0 ? texts.playOffHint : undefined}
          value={plan.playOff}
          options={PLAY_OFFS.map((size) => [size, words.playOffOf(size)])}
          onChange={(playOff) => onChange({ playOff })}
        />
      )}
    </>
  );
}

/** Offers what only tables on the server need. */
export function OnlineFields({ plan, tournament, onChange }: FieldsProps): ReactNode {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const tableTexts = useTexts(FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const { botLevels } = useTexts(GAME_TERMS);

  return (
    <>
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
      {!tournament?.currentRound && (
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
        </>
      )}
    </>
  );
}
