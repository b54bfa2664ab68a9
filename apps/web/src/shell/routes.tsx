import { type ComponentType, lazy } from 'react';
import HomePage from '../home/home-page';

/** Each page but the first is a chunk of its own, and reads its parameters with `useParams`. */
export const ROUTES: Record<string, ComponentType> = {
  '/': HomePage,
  '/new': lazy(() => import('../new-table/new-table-page')),
  '/account': lazy(() => import('../account/account-page')),
  '/rules': lazy(() => import('../rules/rules-page')),
  '/table/:id': lazy(() => import('../table/table-page')),
  '/tournaments': lazy(() => import('../tournament/tournaments-page')),
  '/tournaments/new': lazy(() => import('../tournament/form/new-tournament-page')),
  '/tournament/:id': lazy(() => import('../tournament/tournament-page')),
  '/tournament/:id/projector': lazy(() => import('../tournament/projector/projector-page')),
  '/replay/:id': lazy(() => import('../replay/replay-page')),
  '/search': lazy(() => import('../archive/search-page')),
  '/import': lazy(() => import('../archive/import-page')),
  '/match/:id': lazy(() => import('../archive/match-page')),
  '/player/:id': lazy(() => import('../profile/profile-page')),
  '/insights': lazy(() => import('../insights/insights-page')),
  '/explorer': lazy(() => import('../explorer/explorer-page')),
  '/leaderboard': lazy(() => import('../leaderboard/leaderboard-page')),
  '/dashboard': lazy(() => import('../dashboard/dashboard-page')),
  '/moderation': lazy(() => import('../moderation/moderation-page')),
  '/settings': lazy(() => import('../preferences/settings-page')),
};
