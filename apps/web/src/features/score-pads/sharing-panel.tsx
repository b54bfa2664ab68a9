import { padPathOf } from '@gaigel/client';
import { Smartphone } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { describeFailure } from '../../shared/language/failures';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useSite } from '../../shared/session/use-site';
import { Problem } from '../../shared/ui/text-field';
import { SharedLink } from '../lobby/invitation';
import { keep, pads, sync } from './device';
import type { KeptPad } from './kept-pads';
import { sharingStateOf } from './pad-sync';
import { PAD_TEXTS } from './pad-texts';

export function SharingPanel({ pad }: { pad: KeptPad }): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const origin = useSite()?.publicUrl ?? location.origin;
  const { id } = pad;
  useEffect(() => {
    void sync.check(id);
    return client.onStateChange(() => void sync.check(id));
  }, [id]);

  const state = sharingStateOf(pad, pads.receiptOf(id));
  const failure = sync.failureOf(pad);
  const hasLink = state === 'shared' || state === 'saving';
  const isWanted = hasLink || state === 'sharing';
  const ask = (kind: 'share' | 'unshare'): void => keep(() => pads.ask(id, kind));

  return (
    <section className="panel stack">
      <h2>{texts.second}</h2>
      {hasLink && (
        <SharedLink
          url={origin + padPathOf(id)}
          words={{ text: texts.linkText, link: texts.link, code: texts.code, message: texts.message }}
        />
      )}
      {!hasLink && state !== 'takenDown' && <p className="muted">{texts.shareText}</p>}
      {failure === undefined ? (
        state !== 'unshared' && <p role="status">{texts.states[state]}</p>
      ) : (
        <Problem>
          {isWanted && texts.notSent} {describeFailure(failure)}
        </Problem>
      )}
      {state !== 'takenDown' && (
        <div className="row">
          {failure !== undefined && (
            <button className="button" onClick={() => ask(isWanted ? 'share' : 'unshare')}>
              {texts.retry}
            </button>
          )}
          <button className="button" onClick={() => ask(isWanted ? 'unshare' : 'share')}>
            <Smartphone /> {isWanted ? texts.unshare : texts.share}
          </button>
        </div>
      )}
    </section>
  );
}
