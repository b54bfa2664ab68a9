import '@fontsource-variable/source-sans-3/index.css';
import '@fontsource-variable/vollkorn/index.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { applyPreferences } from './preferences/preferences';
import { queries } from './session/client';
import { PerPlayer } from './session/per-player';
import { keepSession } from './session/session';
import { Shell } from './shell/shell';
import { guardAgainstDoubleTaps } from './ui/double-tap';

applyPreferences();
keepSession();
guardAgainstDoubleTaps();

createRoot(document.getElementById('app')!).render(
  <QueryClientProvider client={queries}>
    <PerPlayer>
      <Shell />
    </PerPlayer>
  </QueryClientProvider>,
);
