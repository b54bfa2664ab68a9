import { isFailure, type Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { describeFailure } from '../../language/failures';
import { useTexts } from '../../language/texts';
import { client } from '../../session/client';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { Problem, TextField } from '../../ui/text-field';
import { useAction } from '../../ui/use-action';
import { byName, entryName } from '../entries';
import { TOURNAMENT_WORDS } from '../words';
import { ORGANISER_TEXTS } from './organiser-texts';

const LONGEST_REASON = 200;
const MOST_PRIZE_POINTS_IN_A_HAND = 9;

export function CorrectionDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { id, standings, settings } = tournament;
  const rounds = tournament.rounds.filter(({ deciding }) => !deciding).map(({ number }) => number);
  const [entry, setEntry] = useState<number | null>(null);
  const [round, setRound] = useState(rounds.at(-1)!);
  const [score, setScore] = useState('');
  const [reason, setReason] = useState('');
  const [failure, setFailure] = useState<Error | null>(null);
  const [isScoreRefused, setScoreRefused] = useState(false);
  const { run, isBusy } = useAction(setFailure);

  const hasPairs = settings.kind === 'kreuzgaigel';
  const most = hasPairs ? 1 : MOST_PRIZE_POINTS_IN_A_HAND * settings.format.hands!;
  const result = standings
    .find(({ number }) => number === entry)
    ?.results.find((each) => each.round === round);
  const isRunning = result?.finished === false;
  const present = entry === null ? undefined : texts.now(words.score(settings.kind, result?.score ?? 0));
  const isComplete = entry !== null && score !== '' && !isRunning;
  const faultyField = isFailure(failure, 'INVALID_INPUT') ? failure.field : undefined;

  function submit(): void {
    if (!isComplete) return;
    setFailure(null);
    if (!/^\d+$/.test(score.trim()) || Number(score) > most) setScoreRefused(true);
    else
      run(() =>
        client.tournaments.correctScore(id, { round, entry, score: Number(score), reason }).then(onClose),
      );
  }

  return (
    <Dialog title={texts.correct} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Select
          label={hasPairs ? texts.pair : texts.player}
          value={entry}
          options={[
            [null, texts.choose],
            ...byName(standings, entryName).map(
              (each) => [each.number, texts.numbered(entryName(each), each.number)] as const,
            ),
          ]}
          onChange={setEntry}
        />
        <Choice
          label={texts.round}
          value={round}
          options={rounds.map((each) => [each, each])}
          onChange={setRound}
        />
        {hasPairs ? (
          <Choice
            label={texts.outcome}
            hint={present}
            value={score}
            options={texts.outcomes.map((outcome, wins) => [String(wins), outcome])}
            onChange={setScore}
          />
        ) : (
          <TextField
            label={texts.score}
            hint={present}
            problem={isScoreRefused ? texts.badScore(most) : undefined}
            value={score}
            inputMode="numeric"
            autoComplete="off"
            onChange={(typed) => {
              setScore(typed);
              setScoreRefused(false);
            }}
          />
        )}
        <TextField
          label={texts.reason}
          hint={texts.reasonHint}
          problem={faultyField === 'reason' ? texts.badReason : undefined}
          value={reason}
          maxLength={LONGEST_REASON}
          autoComplete="off"
          onChange={(typed) => {
            setReason(typed);
            setFailure(null);
          }}
        />
        {isRunning && <Problem>{texts.stillPlaying}</Problem>}
        {failure && faultyField !== 'reason' && <Problem>{describeFailure(failure)}</Problem>}
        <button className="button primary" aria-disabled={!isComplete || isBusy}>
          {texts.save}
        </button>
      </form>
    </Dialog>
  );
}
