import { isFailure, type ScorePad, scorePad } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useLiveInBackground } from '../../shared/session/use-live';
import { Empty, Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import { ReportButton } from '../moderation/report-button';
import { PadHistory } from './pad-history';
import { PadScore } from './pad-score';
import { PAD_TEXTS } from './pad-texts';
import { sheetOf } from './sheets';

function Watched({ pad }: { pad: ScorePad }): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const sheet = sheetOf(pad);
  const matches = scorePad(sheet);
  return (
    <>
      <PadScore {...{ sheet, matches }} />
      <p className="muted">{texts.watching}</p>
      <PadHistory {...{ sheet, matches }} />
    </>
  );
}

/** The pad on any device but its keeper's, where it can only be read. */
export function WatcherView({ id }: { id: string }): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const followed = useLiveInBackground(['score pad', id], () => client.scorePads.follow(id));
  return (
    <Page title={texts.title} narrow>
      {isFailure(followed.error, 'NOT_FOUND') ? (
        <Empty>
          <p>{texts.notShared}</p>
          <button className="button" onClick={followed.refetch}>
            {texts.retry}
          </button>
        </Empty>
      ) : (
        <Loaded from={followed}>{(pad) => <Watched pad={pad} />}</Loaded>
      )}
      <div className="row spread">
        <Link className="button quiet small" href="/pad">
          {texts.ownPad}
        </Link>
        {/* A visitor becomes a guest by reporting, which loads the pad anew. The dialog must outlast that. */}
        {!followed.error && (
          <ReportButton
            kind="scorePad"
            quote={followed.data?.names.join(', ')}
            send={(comment) => client.moderation.reportScorePad(id, { comment })}
          />
        )}
      </div>
    </Page>
  );
}
