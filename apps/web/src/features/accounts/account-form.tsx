import clsx from 'clsx';
import { type ReactNode, useRef, useState } from 'react';
import { useTexts } from '../../shared/language/texts';
import { useMe } from '../../shared/session/session';
import { Problem, TextField } from '../../shared/ui/text-field';
import { useAction } from '../../shared/ui/use-action';
import { ACCOUNT_TEXTS } from './account-texts';
import styles from './account.module.css';
import {
  type FieldValues,
  type FieldName,
  type FieldProblem,
  missingEntry,
  problemOf,
} from './field-problems';

const AUTOCOMPLETE: Record<FieldName, string> = {
  name: 'username',
  password: 'current-password',
  newPassword: 'new-password',
  recoveryCode: 'off',
};
const AUTOCAPITALIZE: Partial<Record<FieldName, string>> = { name: 'words', recoveryCode: 'characters' };
const NO_SECRETS = { password: '', newPassword: '', recoveryCode: '' };

interface AccountFormProps {
  fields: readonly FieldName[];
  initialName?: string;
  action: string;
  isDangerous?: boolean;
  onSubmit: (entries: FieldValues) => Promise<unknown>;
}

/** Asks for a name and secrets, and puts a refusal beside the field at fault. */
export function AccountForm({
  fields,
  initialName = '',
  action,
  isDangerous = false,
  onSubmit,
}: AccountFormProps): ReactNode {
  const texts = useTexts(ACCOUNT_TEXTS);
  const me = useMe();
  const form = useRef<HTMLFormElement>(null);
  const [entries, setEntries] = useState<FieldValues>({ name: initialName, ...NO_SECRETS });
  const [problem, setProblem] = useState<FieldProblem>();
  const [isPasswordShown, setPasswordShown] = useState(false);
  const { run, isBusy } = useAction((error) => showProblem(problemOf(error, fields, entries)));
  const has = (field: FieldName): boolean => fields.includes(field);

  function showProblem(found: FieldProblem | undefined): void {
    setProblem(found);
    if (found?.field) form.current?.querySelector<HTMLElement>(`[name=${found.field}]`)?.focus();
  }

  function submit(): void {
    const missing = missingEntry(fields, entries);
    showProblem(missing);
    if (!missing) run(() => onSubmit(entries).then(() => setEntries({ ...entries, ...NO_SECRETS })));
  }

  const isKnownPlayer = has('password') || has('recoveryCode');
  const wording: Record<FieldName, { label: string; hint?: string }> = {
    name: { label: texts.name, hint: isKnownPlayer ? undefined : texts.nameHint },
    password: { label: has('newPassword') ? texts.currentPassword : texts.password },
    newPassword: { label: isKnownPlayer ? texts.newPassword : texts.password, hint: texts.passwordHint },
    recoveryCode: { label: texts.code, hint: texts.codeFieldHint },
  };

  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {/* This hidden field tells a password manager whose password the form asks for. */}
      {!has('name') && <input hidden readOnly autoComplete="username" value={me?.name ?? ''} />}
      {fields.map((field) => (
        <TextField
          key={field}
          {...wording[field]}
          name={field}
          type={field === 'name' || field === 'recoveryCode' || isPasswordShown ? 'text' : 'password'}
          autoComplete={AUTOCOMPLETE[field]}
          autoCapitalize={AUTOCAPITALIZE[field] ?? 'none'}
          spellCheck={false}
          value={entries[field]}
          problem={problem?.field === field ? problem.text : undefined}
          onChange={(text) => {
            setEntries((before) => ({ ...before, [field]: text }));
            setProblem(undefined);
          }}
        />
      ))}
      {(has('password') || has('newPassword')) && (
        <label className={styles.check}>
          <input
            type="checkbox"
            checked={isPasswordShown}
            onChange={({ target }) => setPasswordShown(target.checked)}
          />
          {texts.showPassword}
        </label>
      )}
      {problem?.field === null && <Problem>{problem.text}</Problem>}
      <button className={clsx('button', isDangerous ? 'danger' : 'primary')} aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}
