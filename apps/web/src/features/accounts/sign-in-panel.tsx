import type { Player, SignedIn } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { remember } from '../../shared/session/session';
import { Choice } from '../../shared/ui/choice';
import { Dialog } from '../../shared/ui/dialog';
import { showToast } from '../../shared/ui/toasts';
import { AccountForm } from './account-form';
import { ACCOUNT_TEXTS } from './account-texts';
import { newCode } from './recovery-code';

/** Matches only a path of this site, because an address that begins with two slashes names another host. */
const OWN_PATH = /^\/(\w|\?|$)/;

/** Lets a visitor or a guest sign in, register or recover an account. */
export function SignInPanel({ guest }: { guest: Player | null }): ReactNode {
  const texts = useTexts(ACCOUNT_TEXTS);
  const [, navigate] = useLocation();
  const next = useSearchParams()[0].get('next') ?? '';
  const [way, setWay] = useState<'signIn' | 'register'>(guest ? 'register' : 'signIn');
  const [isRecovering, setRecovering] = useState(false);

  function enter(signedIn: SignedIn): void {
    const { player, recoveryCode } = signedIn;
    const onward = OWN_PATH.test(next) ? next : undefined;
    if (recoveryCode) newCode.set({ playerId: player.id, code: recoveryCode, next: onward });
    showToast(texts.welcome(remember(signedIn).name));
    if (onward && !recoveryCode) navigate(onward, { replace: true });
  }

  return (
    <section className="panel stack">
      <Choice
        label={texts.way}
        hint={guest ? (way === 'signIn' ? texts.guestSignsIn : texts.guestRegisters) : undefined}
        value={way}
        options={(['signIn', 'register'] as const).map((value) => [value, texts[value]])}
        onChange={setWay}
      />
      {way === 'signIn' ? (
        <AccountForm
          key={way}
          fields={['name', 'password']}
          action={texts.signIn}
          onSubmit={({ name, password }) => client.account.signIn(name, password).then(enter)}
        />
      ) : (
        <AccountForm
          key={guest?.name}
          fields={['name', 'newPassword']}
          initialName={guest?.name}
          action={texts.register}
          onSubmit={({ name, newPassword }) => client.account.register(name, newPassword).then(enter)}
        />
      )}
      {way === 'signIn' && (
        <button className="button quiet" onClick={() => setRecovering(true)}>
          {texts.forgot}
        </button>
      )}
      {isRecovering && (
        <Dialog title={texts.forgot} onClose={() => setRecovering(false)}>
          <p>{texts.forgotText}</p>
          <AccountForm
            fields={['name', 'recoveryCode', 'newPassword']}
            action={texts.setPassword}
            onSubmit={({ name, recoveryCode, newPassword }) =>
              client.account.recover(name, recoveryCode, newPassword).then(enter)
            }
          />
        </Dialog>
      )}
    </section>
  );
}
