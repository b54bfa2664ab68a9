import '@fontsource-variable/source-sans-3/index.css';
import '@fontsource-variable/vollkorn/index.css';
import './shared/styles/tokens.css';
import './shared/styles/base.css';
import './shared/styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { applyPreferences } from './shared/preferences';
import { queries } from './shared/session/client';
import { PerPlayer, Shell } from './app/shell';
import { keepSession } from './shared/session/session';
import { guardAgainstDoubleTaps } from './shared/ui/double-tap';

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
