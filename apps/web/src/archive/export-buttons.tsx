import type { ExportFormat, HandSearch } from '@gaigel/client';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { client } from '../session/client';
import { useMe } from '../session/session';
import { download } from '../ui/download';
import { useAction } from '../ui/use-action';

const FORMATS: [ExportFormat, string][] = [
  ['csv', 'CSV'],
  ['jsonl', 'JSON Lines'],
];

const TEXTS = defineTexts({
  en: { label: 'Download all', withPrivate: 'with your private hands' },
  de: { label: 'Alle herunterladen', withPrivate: 'mit deinen privaten Spielen' },
});

/** A token adds private hands to any export, so it is sent only where the search shows them too. */
function showsPrivateHands({ playerId, matchId, filter }: HandSearch, myId: string): boolean {
  if (filter?.visibility) return filter.visibility === 'private';
  return Boolean(matchId) || [playerId, filter?.partnerId, filter?.opponentId].includes(myId);
}

export function ExportButtons({ search }: { search: HandSearch }): ReactNode {
  const texts = useTexts(TEXTS);
  const me = useMe();
  const { run, isBusy } = useAction();
  const needsToken = me !== null && showsPrivateHands(search, me.id);

  async function save(format: ExportFormat): Promise<void> {
    const file = await client.exports.file(search, format);
    download(`gaigel-hands.${format}`, file.type, file);
  }

  return (
    <div className="row" role="group" aria-label={texts.label}>
      <span className="muted">{texts.label}:</span>
      <span className="row">
        {FORMATS.map(([format, name]) =>
          needsToken ? (
            <button
              key={format}
              className="button small"
              aria-disabled={isBusy}
              onClick={() => run(() => save(format))}
            >
              {name}
            </button>
          ) : (
            <a key={format} className="button small" href={client.exports.link(search, format)} download>
              {name}
            </a>
          ),
        )}
      </span>
      {needsToken && <small className="muted">{texts.withPrivate}</small>}
    </div>
  );
}
