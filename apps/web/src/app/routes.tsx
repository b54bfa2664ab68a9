import { type ComponentType, lazy } from 'react';
import HomePage from './home/home-page';

/** Each page but the first is a chunk of its own, and reads its parameters with `useParams`. */
export const ROUTES: Record<string, ComponentType> = {
  '/': HomePage,
  '/new': lazy(() => import('../features/lobby/new-table/new-table-page')),
  '/account': lazy(() => import('../features/accounts/account-page')),
  '/rules': lazy(() => import('../features/rules/rules-page')),
  '/table/:id': lazy(() => import('../features/play/table-page')),
  '/tournaments': lazy(() => import('../features/tournaments/tournaments-page')),
  '/tournaments/new': lazy(() => import('../features/tournaments/form/new-tournament-page')),
  '/tournament/:id': lazy(() => import('./tournament-route')),
  '/tournament/:id/projector': lazy(() => import('../features/tournaments/wall-display/wall-display-page')),
  '/pad/:id?': lazy(() => import('../features/score-pads/pad-page')),
  '/tournament/:id/print': lazy(() => import('../features/tournaments/print/print-page')),
  '/tournament/:id/slip/:code?': lazy(() => import('../features/tournaments/slip/slip-page')),
  '/clubs': lazy(() => import('../features/clubs/clubs-page')),
  '/club/:id': lazy(() => import('../features/clubs/page/club-page')),
  '/club/:id/new-evening': lazy(() => import('../features/clubs/evening/new-evening-page')),
  '/club/:id/season/:seasonId': lazy(() => import('../features/clubs/season/season-page')),
  '/replay/:id': lazy(() => import('../features/replay/replay-page')),
  '/search': lazy(() => import('../features/archive/search-page')),
  '/import': lazy(() => import('../features/imports/import-page')),
  '/match/:id': lazy(() => import('../features/archive/match-page')),
  '/player/:id': lazy(() => import('../features/players/profile-page')),
  '/insights': lazy(() => import('../features/statistics/insights/insights-page')),
  '/explorer': lazy(() => import('../features/explorer/explorer-page')),
  '/leaderboard': lazy(() => import('../features/ratings/leaderboard-page')),
  '/dashboard': lazy(() => import('../features/statistics/dashboard/dashboard-page')),
  '/moderation': lazy(() => import('../features/moderation/moderation-page')),
  '/settings': lazy(() => import('../features/preferences/settings-page')),
};
