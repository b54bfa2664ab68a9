import type { StoredCheckpoint } from '@gaigel/projections';
import type { AnyCollection, Collection } from '@gaigel/store';
import { COMMIT_FORMAT } from '@gaigel/upcasters';

export const RELAY_CHECKPOINT_ID = 'relay';

/** Raise this when the checkpoint or the outbox changes shape. */
const RELAY_CHANGES = 0;

/** A new upcaster raises this format too. A relay that finds an older checkpoint drops it, and reads the log anew. */
export const RELAY_FORMAT = COMMIT_FORMAT + RELAY_CHANGES;

/** All that the log holds before its position has been sent. */
export interface RelayCheckpoint extends StoredCheckpoint {
  _id: typeof RELAY_CHECKPOINT_ID;
  format: number;
  /** Whether there is a results topic. Without one, the projector leaves results out of the outbox. */
  wantsResults: boolean;
  /** This is set while a relay reads the log itself. The projector leaves out what comes before these offsets. */
  readsUpTo?: number[];
}

export const RELAY_CHECKPOINTS: Collection<RelayCheckpoint> = {
  name: 'relay_checkpoints',
  scope: 'private',
  indexes: [],
};

/** The ids of the erased players. */
export const ERASED_PLAYERS: Collection<{ _id: string }> = {
  name: 'relay_erased',
  scope: 'private',
  indexes: [],
};

/** These are no read models. They outlive every rebuild, so a rebuild relays nothing again. */
export const RELAY_COLLECTIONS: AnyCollection[] = [RELAY_CHECKPOINTS, ERASED_PLAYERS];

export interface OutboxDocument {
  /** The ids sort in the order of the projector's batches. */
  _id: string;
  /** A list of `Outgoing` as JSON, which the database need not look into. */
  outgoing: string;
}

/** Each generation has its own, with all that lies between the relay's position and that generation's. */
export const RELAY_OUTBOX: Collection<OutboxDocument> = {
  name: 'projector_outbox',
  scope: 'private',
  indexes: [],
};
