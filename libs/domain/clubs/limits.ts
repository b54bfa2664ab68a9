// A club is stored as one document, and a season is added up on every reading. So each of their lists has a bound.

/** This counts the clubs that a player organises, and those in which their account is linked to a member. */
export const CLUBS_PER_PLAYER = 20;
export const MAX_CLUB_ORGANISERS = 10;
export const MAX_CLUB_MEMBERS = 500;
export const MAX_SEASONS = 50;
export const EVENINGS_PER_CLUB = 1000;
/** This allows for an evening in every week of a year. */
export const EVENINGS_PER_SEASON = 60;
export const MAX_SEASON_ROWS = 5000;
export const MAX_PAID_PLACES = 100;
export const MAX_PLACE_POINTS = 1000;
export const CLUB_INVITATION_DAYS = 14;
