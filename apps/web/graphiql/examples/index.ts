import createGuest from './create-guest.graphql?raw';
import latestHands from './latest-hands.graphql?raw';
import leaderboard from './leaderboard.graphql?raw';
import liveTotals from './live-totals.graphql?raw';
import myTables from './my-tables.graphql?raw';
import openings from './openings.graphql?raw';
import replay from './replay.graphql?raw';

/** Returns the example operations. Each runs unchanged, even on an empty server. */
export function examplesFor(visitor: 'player' | 'onlooker'): string[] {
  return [
    latestHands,
    replay,
    openings,
    leaderboard,
    liveTotals,
    visitor === 'player' ? myTables : createGuest,
  ];
}
