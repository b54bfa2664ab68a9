import type { LineOutcome } from '@gaigel/client';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { CHOICES } from '../archive/filters/filters';
import { Select } from '../../shared/ui/select';
import { describeFailure } from '../../shared/language/failures';
import { useFormats } from '../../shared/language/formats';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { client, queries } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Page } from '../../shared/ui/page';
import { Problem } from '../../shared/ui/text-field';
import { useAction } from '../../shared/ui/use-action';
import styles from '../archive/archive.module.css';
import { IMPORT_LIMITS, importHands, type ImportProblem } from './import-hands';
import { IMPORT_TEXTS } from './import-texts';
import { LeftOutList } from './left-out-list';
import { MyImports } from './my-imports';

const LINES_AT_ONCE = 50;

export default function ImportPage(): ReactNode {
  const texts = useTexts(IMPORT_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { number, dateTime } = useFormats();
  const me = useMe();
  const [, navigate] = useLocation();
  const fileInput = useRef<HTMLInputElement>(null);
  const abortController = useRef<AbortController>(null);
  const [pasted, setPasted] = useState('');
  const [seat, setSeat] = useState<number>();
  const [outcomes, setOutcomes] = useState<LineOutcome[]>([]);
  const [problem, setProblem] = useState<ImportProblem | Error | null>(null);
  const { run, isBusy } = useAction(setProblem);
  useEffect(() => () => abortController.current?.abort(), []);

  async function start(): Promise<void> {
    const { signal } = (abortController.current = new AbortController());
    const all: LineOutcome[] = [];
    setOutcomes([]);
    setProblem(null);
    const obstacle = await importHands({
      source: fileInput.current?.files?.[0] ?? pasted,
      seat,
      signal,
      onOutcome(outcome) {
        all.push(outcome);
        setOutcomes([...all]);
      },
    });
    setProblem(obstacle);
    const lastHandId = all.findLast(({ handId }) => handId !== null)?.handId;
    if (!lastHandId) return;
    // The archive lags behind the import, so the page waits until it has the last hand.
    const archived = client.archive.hand(lastHandId, { wait: true });
    await archived.catch(() => undefined);
    void queries.invalidateQueries({ queryKey: ['my imports'] });
    if (all.length > 1 || obstacle !== null || all[0]!.leftOut.length > 0) return;
    await archived;
    if (!signal.aborted) navigate(`/replay/${lastHandId}`);
  }

  function describe(cause: ImportProblem | Error): string {
    if (cause instanceof Error) return describeFailure(cause);
    return typeof cause === 'string'
      ? texts.problems[cause]
      : texts.quota(cause.line, dateTime(cause.renewsAt));
  }

  return (
    <Page title={texts.title} narrow>
      <p>{texts.intro}</p>
      <form
        className="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(start);
        }}
      >
        <label className="field">
          {texts.file}
          <input ref={fileInput} type="file" className={styles.file} onChange={() => setPasted('')} />
          <small>{texts.fileHint(IMPORT_LIMITS.megabytes, number(IMPORT_LIMITS.records))}</small>
        </label>
        <label className="field">
          {texts.pasted}
          <textarea
            className={styles.pasted}
            rows={5}
            spellCheck={false}
            placeholder={'{"format": "gaigel-hand/1", …}'}
            value={pasted}
            onChange={({ target }) => {
              setPasted(target.value);
              fileInput.current!.value = '';
            }}
          />
        </label>
        <Select
          label={texts.seat}
          hint={texts.seatHint}
          value={seat}
          options={[
            [undefined, texts.noSeat],
            ...CHOICES.position.map((each) => [each, terms.seat(each)] as const),
          ]}
          onChange={setSeat}
        />
        {problem && <Problem>{describe(problem)}</Problem>}
        <div className="row">
          <button className="button primary" aria-disabled={isBusy}>
            {isBusy ? texts.underWay : texts.start}
          </button>
          {isBusy && (
            <button type="button" className="button" onClick={() => abortController.current?.abort()}>
              {texts.stop}
            </button>
          )}
        </div>
      </form>
      {outcomes.length > 0 && <Outcomes outcomes={outcomes} isComplete={!isBusy} />}
      {me && <MyImports playerId={me.id} onRemoved={() => setOutcomes([])} />}
    </Page>
  );
}

/** Refused records come first, since they are what needs attention. */
function Outcomes({ outcomes, isComplete }: { outcomes: LineOutcome[]; isComplete: boolean }): ReactNode {
  const texts = useTexts(IMPORT_TEXTS);
  const heading = useRef<HTMLHeadingElement>(null);
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const refused = outcomes.filter(({ status }) => status === 'refused');
  const taken = outcomes.filter(({ status }) => status !== 'refused');
  const known = taken.filter(({ status }) => status === 'known').length;
  useEffect(() => {
    if (isComplete) heading.current?.scrollIntoView({ block: 'center' });
  }, [isComplete]);

  return (
    <section className="panel stack">
      <div className="row spread">
        <h2 ref={heading}>{texts.result}</h2>
        {taken.length > 0 && <Link href="/search?imported=true">{texts.toArchive}</Link>}
      </div>
      <p role="status" aria-busy={!isComplete}>
        {texts.totals(taken.length - known, known, refused.length)}
      </p>
      <LeftOutList outcomes={outcomes} />
      <table className={`data-table ${styles.outcomes}`}>
        <thead>
          <tr>
            <th className="number">{texts.line}</th>
            <th>{texts.result}</th>
          </tr>
        </thead>
        <tbody>
          {[...refused, ...taken].slice(0, shown).map(({ line, status, handId, cause }, index) => (
            <tr key={index}>
              <th scope="row" className="number">
                {line}
              </th>
              <td>
                <span className={`badge ${styles[handId ? 'won' : 'lost']}`}>{texts.statuses[status]}</span>{' '}
                {handId ? (
                  <Link href={`/replay/${handId}`}>{texts.replay}</Link>
                ) : (
                  <span lang="en">{cause}</span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {outcomes.length > shown && (
        <button className="button" onClick={() => setShown(shown * 4)}>
          {texts.more}
        </button>
      )}
    </section>
  );
}
