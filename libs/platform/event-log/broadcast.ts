export interface BroadcastListener {
  /** From now on it hears what is sent. Called again after each outage, whose messages are lost. */
  joined(): void;
  received(message: string): void;
}

/** Short-lived messages from each node to all, itself included. Unlike the log, it promises nothing. */
export interface Broadcast {
  /** Never rejects: a message that cannot be sent is dropped. */
  send(message: string): Promise<void>;
  listen(listener: BroadcastListener): void;
  close(): Promise<void>;
}
