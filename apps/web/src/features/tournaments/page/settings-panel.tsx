import type { Tournament } from '@gaigel/client';
import { SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { ROOM_TEXTS } from '../../lobby/room-texts';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { RulesSummary, Summary } from '../../../game/settings/settings-summary';
import { Dialog } from '../../../shared/ui/dialog';
import { Loading } from '../../../shared/ui/loaded';
import { hasEnded } from '../entries';
import { TOURNAMENT_FORM_TEXTS } from '../form/form-texts';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const ChangeSettings = lazy(() => import('../form/change-settings'));

interface SettingsPanelProps {
  tournament: Tournament;
  isOrganiser: boolean;
}

export function SettingsPanel({ tournament, isOrganiser }: SettingsPanelProps): ReactNode {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const roomTexts = useTexts(ROOM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const { rounds } = useTexts(TOURNAMENT_WORDS);
  const { botLevels } = useTexts(GAME_TERMS);
  const [isChanging, setChanging] = useState(false);
  const { settings } = tournament;
  const mayChange = isOrganiser && !hasEnded(tournament);

  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{roomTexts.settings}</h2>
        {mayChange && (
          <button className="button small" onClick={() => setChanging(true)}>
            <SlidersHorizontal /> {roomTexts.change}
          </button>
        )}
      </div>
      <p className="muted">{texts.kindHints[settings.kind]}</p>
      <Summary
        lines={[
          [texts.rounds, `${rounds(settings.rounds)} × ${words.formatOf(settings.format)}`],
          [words.rules, <RulesSummary rules={settings.rules} />],
          [words.points, words.pointsOf(settings.showPoints)],
          [words.clock, words.clockOf(settings.clockSeconds)],
          [texts.nextRound, texts.nextRounds[settings.nextRound]],
          [texts.bots, botLevels[settings.botLevel]],
          [texts.access, texts.accesses[settings.access]],
        ]}
      />
      {isChanging && mayChange && (
        <Dialog title={roomTexts.changeTitle} onClose={() => setChanging(false)}>
          <Suspense fallback={<Loading />}>
            <ChangeSettings tournament={tournament} onDone={() => setChanging(false)} />
          </Suspense>
        </Dialog>
      )}
    </section>
  );
}
