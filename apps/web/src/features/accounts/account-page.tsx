import { ChartLine } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { BlockList } from '../moderation/blocks/block-list';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { useMe } from '../../shared/session/session';
import { focusContent, Page } from '../../shared/ui/page';
import { useStore } from '../../shared/store';
import { AccountActions } from './account-actions';
import { ACCOUNT_TEXTS } from './account-texts';
import styles from './account.module.css';
import { SignInPanel } from './sign-in-panel';
import { newCode, RecoveryCode } from './recovery-code';

export default function AccountPage(): ReactNode {
  const texts = useTexts(ACCOUNT_TEXTS);
  const { date } = useFormats();
  const me = useMe();
  const latestCode = useStore(newCode);
  const shownCode = latestCode?.playerId === me?.id ? latestCode : null;
  const accountState = `${me?.id} ${me?.isRegistered} ${shownCode !== null}`;
  const shownState = useRef(accountState);
  // Signing in or out, or a new recovery code, removes the focused control, so the focus moves to the heading.
  useEffect(() => {
    if (shownState.current === accountState) return;
    shownState.current = accountState;
    scrollTo(0, 0);
    focusContent();
  }, [accountState]);

  return (
    <div className={styles.account}>
      <Page title={texts.title}>
        {me ? (
          <section className="panel row spread">
            <div>
              <h2>
                <bdi>{me.name}</bdi>
              </h2>
              <p className="muted">{me.isRegistered ? texts.since(date(me.createdAt)) : texts.guestText}</p>
            </div>
            <Link className="button small" href={`/player/${me.id}`}>
              <ChartLine /> {texts.profile}
            </Link>
          </section>
        ) : (
          <p>{texts.optional}</p>
        )}
        {!me?.isRegistered && <SignInPanel key={me?.id} guest={me} />}
        {me && (shownCode ? <RecoveryCode me={me} shown={shownCode} /> : <AccountActions me={me} />)}
        {me && !shownCode && <BlockList />}
      </Page>
    </div>
  );
}
