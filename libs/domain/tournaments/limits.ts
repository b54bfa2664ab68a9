// Every node holds a running tournament's whole history, and the archive stores it as one document.
// So nothing that anybody can repeat may be without a bound.

export const MAX_PLAYERS = 500;
export const MAX_ROUNDS = 12;
/** The largest field needs nine, if all of it ties and no table is closed. */
export const MAX_DECIDING_ROUNDS = 12;
export const MAX_CORRECTIONS = 200;
/** With coming back and changing pairs. They bound the check-ins and the leavings too. */
export const MAX_ENTERINGS = 5000;
export const ENTERINGS_PER_PLAYER = 20;
/** By players and by the organiser. A check-out after a missed round is not counted. */
export const MAX_CHECK_OUTS = 5000;
export const CHECK_OUTS_PER_PLAYER = 20;
/** Once players have agreed to changed settings this often, the settings stay as they are. */
export const MAX_AGREEMENTS = 5000;
/** Pauses and changes of the settings. */
export const MAX_ADJUSTMENTS = 500;
