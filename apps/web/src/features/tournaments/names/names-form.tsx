import type { Tournament } from '@gaigel/client';
import { type ReactNode, useId, useState } from 'react';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { describeFailure } from '../../../shared/language/failures';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { Select } from '../../../shared/ui/select';
import { Problem } from '../../../shared/ui/text-field';
import { showToast } from '../../../shared/ui/toasts';
import { Toggle } from '../../../shared/ui/toggle';
import { useAction } from '../../../shared/ui/use-action';
import { entrantsOf, entryName, hasLeft, singlesIn } from '../entries';
import { hasPairs } from '../formats';
import { type Candidate, checkNames, requestOf } from './check-names';
import { NAMES_TEXTS } from './names-texts';
import styles from './names.module.css';
import { parseNames, type Reading, READINGS } from './parse-names';

interface Draft {
  text: string;
  reading?: Reading;
  overruled: Partial<Record<string, boolean>>;
  joinsSingles: boolean;
  partnerOf?: number;
}

const EMPTY: Draft = { text: '', overruled: {}, joinsSingles: false };

export function CandidateLine({
  candidate,
  onChange,
}: {
  candidate: Candidate;
  onChange: (isTaken: boolean) => void;
}): ReactNode {
  const texts = useTexts(NAMES_TEXTS);
  const { line, names, ignored, remarks, isTaken, isHeading } = candidate;
  const notes = [
    ...remarks.map((remark) => texts.remarks[remark]),
    ignored.length > 0 && texts.ignored(ignored.join(', ')),
  ].filter(Boolean);
  const isQuoted = !isTaken && (isHeading || names.length === 0);
  return (
    <li data-noted={remarks.length > 0}>
      <label>
        <input
          type="checkbox"
          checked={isTaken}
          disabled={names.length === 0}
          onChange={({ target }) => onChange(target.checked)}
        />
        <span>
          {isTaken ? <bdi>{names.join(' & ')}</bdi> : <s dir="auto">{isQuoted ? line : names.join(' & ')}</s>}
          {notes.length > 0 && (
            <small className={remarks.includes('tooLong') ? 'problem' : 'muted'}>{notes.join(' · ')}</small>
          )}
        </span>
      </label>
    </li>
  );
}

/** Takes typed or pasted names, and shows what it has understood before it enters them. */
export function NamesForm({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(NAMES_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const fieldId = useId();
  const [draft, setDraft] = useState(EMPTY);
  const [failure, setFailure] = useState<Error | null>(null);
  const { run, isBusy } = useAction(setFailure);
  const { id, settings, rounds } = tournament;
  const choosesPairs = hasPairs(settings) && settings.partners === 'chosen';
  const { found, guess } = parseNames(draft.text, { hasPairs: choosesPairs, reading: draft.reading });
  const entered = entrantsOf(tournament).flatMap((entrant) => (hasLeft(entrant) ? [] : (entrant.name ?? [])));
  const candidates = checkNames(found, entered, draft.overruled);
  const { names, pairCount } = requestOf(candidates, choosesPairs && draft.joinsSingles);
  const leftOut = candidates.filter(({ isTaken }) => !isTaken).length;
  const singleNames = candidates.filter((each) => each.isTaken && each.names.length === 1).length;
  const hasTooLong = candidates.some(({ remarks }) => remarks.includes('tooLong'));
  const partners = names.length === 1 ? singlesIn(tournament) : [];
  const partnerOf = partners.find(({ number }) => number === draft.partnerOf)?.number;
  const isReady = names.length > 0 && !hasTooLong;
  const counts = [
    words.players(names.length),
    choosesPairs && texts.pairs(pairCount),
    leftOut > 0 && texts.leftOut(leftOut),
  ];

  function change(part: Partial<Draft>): void {
    setDraft(part.text === '' ? EMPTY : { ...draft, ...part });
    setFailure(null);
  }

  async function enter(): Promise<void> {
    await client.tournaments.enterByName(id, names, partnerOf === undefined ? { pairCount } : { partnerOf });
    change(EMPTY);
    showToast(texts.done(names.length));
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady) run(enter);
      }}
    >
      <div className="field">
        <label htmlFor={fieldId}>{texts.list}</label>
        <textarea
          id={fieldId}
          rows={rounds.length > 0 ? 2 : 5}
          value={draft.text}
          readOnly={isBusy}
          spellCheck={false}
          aria-describedby={`${fieldId}-hint`}
          onChange={({ target }) => change({ text: target.value })}
        />
        <small id={`${fieldId}-hint`}>
          {texts.hint} {choosesPairs && texts.pairHint} {rounds.length > 0 && texts.lateHint}
        </small>
      </div>
      {guess && (
        <Choice
          label={texts.reading(guess.example.slice(0, 4).join(' | '))}
          value={guess.reading}
          options={READINGS.map((reading) => [reading, texts.readings[reading]])}
          onChange={(reading) => change({ reading })}
        />
      )}
      {choosesPairs && singleNames > 1 && (
        <Toggle
          label={texts.joinSingles}
          checked={draft.joinsSingles}
          onChange={(joinsSingles) => change({ joinsSingles })}
        />
      )}
      {partners.length > 0 && (
        <Select
          label={texts.partner}
          value={partnerOf}
          options={[
            [undefined, texts.byLot],
            ...partners.map((each) => [each.number, entryName(each)] as const),
          ]}
          onChange={(number) => change({ partnerOf: number })}
        />
      )}
      {candidates.length > 0 && (
        <>
          <p role="status">
            <strong>{texts.understood}:</strong> {counts.filter(Boolean).join(' · ')}
          </p>
          <ul className={styles.candidates} aria-label={texts.understood}>
            {candidates.map((candidate) => (
              <CandidateLine
                key={candidate.key}
                candidate={candidate}
                onChange={(isTaken) =>
                  change({ overruled: { ...draft.overruled, [candidate.key]: isTaken } })
                }
              />
            ))}
          </ul>
          {hasTooLong && <Problem>{texts.tooLong}</Problem>}
          {failure && <Problem>{describeFailure(failure)}</Problem>}
          <button className="button primary" aria-disabled={!isReady || isBusy}>
            {texts.enter(names.length)}
          </button>
        </>
      )}
    </form>
  );
}
