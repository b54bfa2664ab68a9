import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';
import { ApiConsole } from './api-console';
import './console.css';
import { fillInForPlainHttp } from './plain-http';

fillInForPlainHttp();
createRoot(document.getElementById('console')!).render(<ApiConsole />);
