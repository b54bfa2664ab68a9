import type { TournamentSettings } from '@gaigel/client';
import type { ReactNode } from 'react';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { ChangeList, useRuleChanges } from '../../lobby/settings-changes';
import { TOURNAMENT_FORM_TEXTS } from '../form/form-texts';
import { KIND_NAMES, TOURNAMENT_WORDS } from '../../../game/tournaments/words';

type Setting = Exclude<keyof TournamentSettings, 'rules'>;
type Wording = [label: string, valueIn: (settings: TournamentSettings) => string];

/** Every setting has an entry, so that none can change unseen. */
function useWordings(): Record<Setting, Wording> {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const terms = useTexts(TOURNAMENT_WORDS);
  const { botLevels } = useTexts(GAME_TERMS);
  return {
    kind: [texts.kind, ({ kind }) => KIND_NAMES[kind]],
    rounds: [texts.rounds, ({ rounds }) => terms.rounds(rounds)],
    cards: [terms.cards, ({ cards }) => terms.cardsOf[cards]],
    partners: [terms.partners, ({ partners }) => terms.partnersOf[partners]],
    scoring: [texts.scoring, ({ scoring }) => terms.scoringOf[scoring]],
    playOff: [terms.playOff, ({ playOff }) => terms.playOffOf(playOff)],
    format: [texts.eachRound, ({ format }) => words.formatOf(format)],
    clockSeconds: [words.clock, ({ clockSeconds }) => words.clockOf(clockSeconds)],
    showPoints: [words.points, ({ showPoints }) => words.pointsOf(showPoints)],
    nextRound: [texts.nextRound, ({ nextRound }) => texts.nextRounds[nextRound]],
    botLevel: [texts.bots, ({ botLevel }) => botLevels[botLevel]],
    access: [texts.access, ({ access }) => texts.accesses[access]],
  };
}

export function SettingsChanges({
  from,
  to,
}: {
  from: TournamentSettings;
  to: TournamentSettings;
}): ReactNode {
  const ofRules = useRuleChanges(from.rules, to.rules);
  const others = Object.values(useWordings())
    .map(([label, valueIn]) => ({ label, before: valueIn(from), after: valueIn(to) }))
    .filter(({ before, after }) => before !== after);
  return <ChangeList changes={[...others, ...ofRules]} />;
}
