import type { Tournament } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { describeFailure } from '../../../shared/language/failures';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { Dialog } from '../../../shared/ui/dialog';
import { Loaded, Loading } from '../../../shared/ui/loaded';
import { Select } from '../../../shared/ui/select';
import { Problem } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { byName, entryName } from '../entries';
import { hasPairs } from '../formats';
import { useTables } from '../use-tournament';
import { type Correction, CorrectionForm } from './correction-form';
import { Preview } from './correction-preview';
import { CORRECTION_TEXTS } from './correction-texts';
import { ORGANISER_TEXTS } from './organiser-texts';

interface Draft {
  correction: Correction;
  reason: string;
}

interface ConfirmationProps extends Draft {
  tournament: Tournament;
  onBack: () => void;
  onDone: () => void;
}

function Confirmation({ tournament, correction, reason, onBack, onDone }: ConfirmationProps): ReactNode {
  const texts = useTexts(CORRECTION_TEXTS);
  const [failure, setFailure] = useState<Error | null>(null);
  const { run, isBusy } = useAction(setFailure);
  const { id, phase, upcoming, rounds } = tournament;
  const { data: preview, error } = useQuery({
    // The key includes the rounds, because a correction's effect changes when a round ends or begins while the
    // organiser is reading.
    queryKey: ['correction preview', id, correction, phase, upcoming, rounds.length],
    queryFn: () => client.tournaments.previewCorrection(id, correction),
    gcTime: 0,
    enabled: !isBusy,
  });
  const problem = error ?? failure;
  const save = (): Promise<unknown> =>
    'scores' in correction
      ? client.tournaments.correctResult(id, { ...correction, reason })
      : client.tournaments.correctScore(id, { ...correction, reason });

  return (
    <Dialog title={texts.previewTitle} onClose={onBack}>
      {preview ? <Preview {...{ tournament, preview }} /> : !error && <Loading />}
      {problem && <Problem>{describeFailure(problem)}</Problem>}
      <div className="row spread">
        <button className="button" onClick={onBack}>
          {texts.back}
        </button>
        {preview && (
          <button
            className="button primary"
            aria-disabled={isBusy}
            onClick={() => run(() => save().then(onDone))}
          >
            {texts.save}
          </button>
        )}
      </div>
    </Dialog>
  );
}

export function CorrectionDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactNode {
  const texts = useTexts(CORRECTION_TEXTS);
  const { correct, choose } = useTexts(ORGANISER_TEXTS);
  const { standings, settings } = tournament;
  const rounds = tournament.rounds.filter(({ deciding }) => !deciding).map(({ number }) => number);
  const [chosen, setChosen] = useState<number | null>(null);
  const [round, setRound] = useState(rounds.at(-1)!);
  const [draft, setDraft] = useState<Draft | null>(null);
  const tables = useTables(tournament, round);
  const entry = standings.find(({ number }) => number === chosen);

  return (
    <Dialog title={correct} onClose={onClose}>
      <Select
        label={hasPairs(settings) ? texts.pair : texts.player}
        value={chosen}
        options={[
          [null, choose],
          ...byName(standings, entryName).map((each) => [each.number, entryName(each)] as const),
        ]}
        onChange={setChosen}
      />
      <Choice
        label={texts.round}
        value={round}
        options={rounds.map((each) => [each, each])}
        onChange={setRound}
      />
      {entry && (
        <Loaded from={tables}>
          {(all) => (
            <CorrectionForm
              key={`${round} ${entry.number}`}
              {...{ tournament, round, entry }}
              table={all.find(({ sides }) => sides.some((side) => side.entries.includes(entry.number)))}
              onSubmit={(correction, reason) => setDraft({ correction, reason })}
            />
          )}
        </Loaded>
      )}
      {draft && (
        <Confirmation {...draft} tournament={tournament} onBack={() => setDraft(null)} onDone={onClose} />
      )}
    </Dialog>
  );
}
