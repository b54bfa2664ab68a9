// Every node holds a running tournament's whole history, and the archive stores it as one document.
// So nothing that anybody can repeat may be without a bound.

export const MAX_PLAYERS = 500;
export const MAX_ROUNDS = 12;
/** The largest field needs nine deciding rounds, if all entries tie and no table is closed. */
export const MAX_DECIDING_ROUNDS = 12;
export const MAX_CORRECTIONS = 200;
/** These limits count coming back and changing pairs too, and so also bound check-ins and withdrawals. */
export const MAX_ENTERINGS = 5000;
export const ENTERINGS_PER_PLAYER = 20;
/** These limits count check-outs by players and by the organiser, but not those after a missed round. */
export const MAX_CHECK_OUTS = 5000;
export const CHECK_OUTS_PER_PLAYER = 20;
/** Once players have agreed to changed settings this often, the settings stay as they are. */
export const MAX_AGREEMENTS = 5000;
/** This limit counts pauses, timers and changes of the settings. */
export const MAX_ADJUSTMENTS = 500;
/** This limit counts corrected and erased names, and claims that were made or released. */
export const MAX_NAME_CHANGES = 2000;
export const RESULTS_SENT_PER_TABLE = 10;
export const MAX_TIMER_MINUTES = 600;
