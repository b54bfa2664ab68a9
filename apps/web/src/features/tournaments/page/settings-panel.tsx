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
import { hasRealCards } from '../formats';
import { TOURNAMENT_FORM_TEXTS } from '../form/form-texts';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const ChangeSettings = lazy(() => import('../form/change-settings'));

export function SettingsPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const roomTexts = useTexts(ROOM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const terms = useTexts(TOURNAMENT_WORDS);
  const { botLevels } = useTexts(GAME_TERMS);
  const [isChanging, setChanging] = useState(false);
  const { settings } = tournament;
  const isOnline = !hasRealCards(settings);
  const mayChange = tournament.canOrganise && !hasEnded(tournament);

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
      <p className="muted">
        {settings.kind === 'kreuzgaigel'
          ? texts.partnersHints[settings.partners]
          : texts.kindHints[settings.kind]}
      </p>
      <Summary
        lines={[
          [terms.cards, !isOnline && terms.cardsOf.real],
          [texts.scoring, terms.scoringOf[settings.scoring]],
          [texts.rounds, `${terms.rounds(settings.rounds)} × ${words.formatOf(settings.format)}`],
          [terms.playOff, settings.playOff > 0 && terms.playOffOf(settings.playOff)],
          [words.rules, <RulesSummary rules={settings.rules} />],
          [words.points, isOnline && words.pointsOf(settings.showPoints)],
          [words.clock, isOnline && words.clockOf(settings.clockSeconds)],
          [texts.nextRound, isOnline && texts.nextRounds[settings.nextRound]],
          [texts.bots, isOnline && botLevels[settings.botLevel]],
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
