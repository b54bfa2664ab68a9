import type { SignedIn } from '@gaigel/client';
import { GraphiQL } from 'graphiql';
import { type ReactNode, useEffect } from 'react';
import { usePreferences } from '../src/shared/preferences';
import { createSavedStore, createStore, useStore } from '../src/shared/store';
import { examplesFor } from './examples';
import { transportWith } from './transport';

const session = createSavedStore<SignedIn>('gaigel.session');
const actsAsPlayer = createStore(true);

// GraphiQL is reset when the player changes, since its editors and results may hold what only the former player could
// see.
let playerId = session.get()?.player.id;
session.subscribe(() => {
  if (playerId !== undefined && playerId !== session.get()?.player.id) location.reload();
  playerId = session.get()?.player.id;
});

const transport = transportWith(() => (actsAsPlayer.get() ? (session.get()?.token ?? null) : null));
const tabs = examplesFor(session.get() ? 'player' : 'onlooker').map((query) => ({ query }));

/** GraphiQL has two banners and no main landmark, and no property by which to change that. */
function mendLandmarks(): void {
  document.querySelector('.graphiql-main')?.setAttribute('role', 'main');
  document.querySelector('.graphiql-response-header')?.setAttribute('role', 'none');
}

function Brand(): ReactNode {
  const player = useStore(session)?.player;
  const acts = useStore(actsAsPlayer);
  useEffect(mendLandmarks, []);
  return (
    <div className="brand">
      <a href="/">← Gaigel</a>
      <h1>GraphiQL</h1>
      {player && (
        <label>
          <input type="checkbox" checked={acts} onChange={({ target }) => actsAsPlayer.set(target.checked)} />
          Act as <bdi>{player.name}</bdi>
        </label>
      )}
    </div>
  );
}

export function ApiConsole(): ReactNode {
  const { theme } = usePreferences();
  return <GraphiQL transport={transport} defaultTabs={tabs} forcedTheme={theme} brand={<Brand />} />;
}
