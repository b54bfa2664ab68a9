import { highestCardOf } from './highest-card';
import { umschlagenOf } from './umschlagen';

/** The ways in which the first deal's seed finds the dealer. */
export const SEAT_DRAWS = { umschlagen: umschlagenOf, highestCard: highestCardOf };

export type SeatDraw = keyof typeof SEAT_DRAWS;
