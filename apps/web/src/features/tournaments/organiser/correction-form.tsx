import type { Entry, Tournament, TournamentTable } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { Problem, TextField } from '../../../shared/ui/text-field';
import { entryName, nameOfSide } from '../entries';
import { sumsScores, unitNameOf } from '../formats';
import styles from '../panels.module.css';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { CORRECTION_TEXTS } from './correction-texts';

const MAX_REASON_LENGTH = 200;
const WHOLE_NUMBER = /^\s*\d{1,4}\s*$/;

export type Correction = { round: number } & (
  { tableNumber: number; scores: number[] } | { entry: number; score: number }
);

interface CorrectionFormProps {
  tournament: Tournament;
  round: number;
  entry: Entry;
  /** The entry's table, or undefined if it had none in this round. */
  table: TournamentTable | undefined;
  onSubmit: (correction: Correction, reason: string) => void;
}

/** Shows a score field for each side of the entry's table, since one side's result affects the others'. */
export function CorrectionForm({
  tournament,
  round,
  entry,
  table,
  onSubmit,
}: CorrectionFormProps): ReactNode {
  const texts = useTexts(CORRECTION_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { settings, rounds } = tournament;
  const ownScore = entry.results.find((result) => result.round === round)?.score ?? 0;
  const sides = table?.sides.map((side) => ({ ...side, name: nameOfSide(tournament, side) })) ?? [
    { entry: entry.number, score: ownScore, name: entryName(entry) },
  ];
  const [typed, setTyped] = useState<Partial<Record<number, string>>>({});
  const [reason, setReason] = useState('');
  const [wasTried, setTried] = useState(false);
  if (table && !table.finished) return <Problem>{texts.stillPlaying}</Problem>;

  const countsMatches = !sumsScores(settings);
  const values = sides.map(({ score }, side) => typed[side] ?? String(score));
  const unit = countsMatches && !table ? texts.wins : unitNameOf(rounds[round - 1]!);

  function submit(): void {
    setTried(true);
    if (!values.every((value) => WHOLE_NUMBER.test(value)) || reason.trim() === '') return;
    const scores = values.map(Number);
    const result = table ? { tableNumber: table.number, scores } : { entry: entry.number, score: scores[0]! };
    onSubmit({ round, ...result }, reason);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div>
        <h3>
          {table ? words.table(table.number) : texts.noTable} · {unit}
        </h3>
        {countsMatches && table && (
          <small className="muted">
            {texts.winsWith[settings.format.kind === 'hands' ? 'more' : 'fewer']} {texts.level}
          </small>
        )}
      </div>
      <div className={styles.scoreFields}>
        {sides.map((side, index) => (
          <TextField
            key={index}
            label={side.name}
            hint={texts.now(side.score)}
            problem={wasTried && !WHOLE_NUMBER.test(values[index]!) ? texts.badScore : undefined}
            value={values[index]}
            readOnly={side.entry === null && !countsMatches}
            inputMode="numeric"
            autoComplete="off"
            onChange={(text) => setTyped({ ...typed, [index]: text })}
          />
        ))}
      </div>
      <TextField
        label={texts.reason}
        hint={texts.reasonHint}
        problem={wasTried && reason.trim() === '' ? texts.noReason : undefined}
        value={reason}
        maxLength={MAX_REASON_LENGTH}
        autoComplete="off"
        onChange={setReason}
      />
      <button className="button primary">{texts.preview}</button>
    </form>
  );
}
