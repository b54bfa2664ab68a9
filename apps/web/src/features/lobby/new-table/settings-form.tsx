import { isFailure, type TableSettingsInput } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { showFailureUnlessOfName } from '../../accounts/own-name';
import type { RuleBook } from '../../../game/settings/rule-book';
import { client } from '../../../shared/session/client';
import { Problem } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { FORM_TEXTS } from './form-texts';
import { MatchFields } from './match-fields';
import { explainRefusal } from './problems';
import { RuleFields } from './rule-fields';
import styles from './settings-form.module.css';
import { TableFields } from './table-fields';
import { type FieldsProps, inputOf, type Proposal, withoutUndefined } from './draft';

interface SettingsFormProps {
  book: RuleBook;
  initial: Proposal;
  /** Returns the reason why settings that are valid in themselves do not suit this player or table, if there is one. */
  findProblem: (shown: FieldsProps['shown']) => ReactNode;
  action: string;
  onSubmit: (settings: TableSettingsInput) => Promise<unknown>;
  /** Further fields for the section about the table. */
  children?: ReactNode;
}

/**
 * Edits every setting of a table. The server validates each change at once, so the form need not know which settings go
 * together.
 */
export function SettingsForm({
  book,
  initial,
  findProblem,
  action,
  onSubmit,
  children,
}: SettingsFormProps): ReactNode {
  const texts = useTexts(FORM_TEXTS);
  const [draft, setDraft] = useState(initial.draft);
  const [accepted, setAccepted] = useState(initial.settings);
  const input = inputOf(draft);
  const validation = useQuery({
    queryKey: ['settings', input],
    queryFn: () => client.rules.resolveSettings(input),
  });
  if (validation.data && validation.data !== accepted) setAccepted(validation.data);
  const { run, isBusy } = useAction(showFailureUnlessOfName);

  const fields: FieldsProps = {
    shown: { ...accepted, ...draft },
    onChange: (change) => setDraft(withoutUndefined({ ...draft, ...change })),
  };
  const objection = findProblem(fields.shown);
  const problem = validation.error ? explainRefusal(validation.error, draft, book) : objection;
  const isRefused = Boolean(objection) || isFailure(validation.error, 'INVALID_INPUT');

  async function submit(): Promise<void> {
    if (validation.isSuccess || (await validation.refetch()).isSuccess) await onSubmit(input);
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isRefused) run(submit);
      }}
    >
      <section className="panel stack">
        <h2>{texts.game}</h2>
        <RuleFields rules={fields.shown.rules} book={book} onChange={fields.onChange} />
      </section>
      <section className="panel stack">
        <h2>{texts.match}</h2>
        <MatchFields {...fields} />
      </section>
      <section className="panel stack">
        <h2>{texts.table}</h2>
        <TableFields {...fields} />
        {children}
      </section>
      <div className={styles.submit}>
        {problem && <Problem>{problem}</Problem>}
        <button className="button primary" aria-disabled={isRefused || isBusy}>
          {action}
        </button>
      </div>
    </form>
  );
}
