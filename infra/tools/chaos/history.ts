/** A move or a cut, from its first sending to its last answer. */
export interface Sent {
  playerId: string;
  key: string;
  tableId: string;
  /** For a card. */
  card?: string;
  /** `accepted`, or the code of a failure, for each answer that arrived. */
  answers: string[];
  acknowledgedAt?: number;
}

export interface SeenEvent {
  type: string;
  at: string;
  seat?: number;
  card?: string | null;
}

/** What one client saw of one table, through all its reconnections. */
export interface Viewing {
  tableId: string;
  events: SeenEvent[];
  /** It came before the match began. */
  sawTheStart: boolean;
  sawTheEnd: boolean;
}

export interface History {
  sent: Sent[];
  viewings: Viewing[];
}

/** What is stored once the run is over. */
export interface Evidence {
  /** The values of the event topic, by partition. */
  records: string[][];
  /** By hand, the events in the archive. */
  archivedHands: Record<string, any[]>;
  /** By player, the hands in their statistics. */
  countedHands: Record<string, number>;
  /** By player, the matches in their ratings. */
  ratedMatches: Record<string, number>;
  /** By tournament and player, the score in the archive. */
  tournamentScores: Record<string, Record<string, number>>;
}
