import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { Loaded } from '../../../shared/ui/loaded';
import { nameOf, PlayerName } from '../../../shared/ui/player-name';
import { BlockButton } from './block-button';
import { BLOCK_TEXTS } from './block-texts';
import { useBlocks } from './use-blocks';

export function BlockList(): ReactNode {
  const texts = useTexts(BLOCK_TEXTS);
  const { date } = useFormats();
  return (
    <section className="panel stack">
      <h2>{texts.title}</h2>
      <Loaded from={useBlocks()}>
        {(blocks) =>
          blocks.length === 0 ? (
            <p className="muted">{texts.none}</p>
          ) : (
            blocks.map(({ playerId, player, since }) => (
              <div key={playerId} className="row spread">
                <div>
                  <PlayerName who={{ player }} />
                  <p className="muted">{texts.since(date(since))}</p>
                </div>
                <BlockButton playerId={playerId} name={nameOf({ player })} />
              </div>
            ))
          )
        }
      </Loaded>
    </section>
  );
}
