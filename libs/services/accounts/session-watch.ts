import { EventEmitter } from 'node:events';
import type { Refusal } from '@gaigel/refusal';
import type { Sessions } from './sessions';
import { type Session, tokenTime } from './tokens';

/** A longer delay overflows, and the timer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** How long a connection that has ended its own session stays open for the answer. */
const ANSWER_MS = 1000;

/** Tells long-lived connections when their session expires or is revoked. */
export class SessionWatch {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly awaitedAnswers = new WeakMap<Session, number>();

  constructor(private readonly sessions: Sessions) {
    sessions.onChange((playerId) => this.changes.emit(playerId));
  }

  get listenerCount(): number {
    return this.changes.eventNames().reduce((sum, name) => sum + this.changes.listenerCount(name), 0);
  }

  /**
   * Calls `onEnd` at most once, and immediately if the session is already over. Returns a function that stops
   * watching.
   */
  watch(session: Session, onEnd: (cause: Refusal) => void): () => void {
    let timer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      clearTimeout(timer);
      this.changes.off(session.playerId, look);
    };
    const look = (): void => {
      clearTimeout(timer);
      const cause = this.sessions.endOf(session);
      if (!cause) {
        timer = setTimeout(look, Math.min(session.expiresAt.getTime() - tokenTime(), MAX_TIMER_MS));
      } else if (!this.awaitedAnswers.get(session)) {
        stop();
        onEnd(cause);
      }
    };
    this.changes.on(session.playerId, look);
    look();
    return stop;
  }

  /**
   * Runs work that ends the caller's own session, and keeps its connection open for the answer, which may
   * hold a new token.
   */
  async keepOpenDuring<Answer>(session: Session, work: () => Promise<Answer>): Promise<Answer> {
    this.countAnswers(session, 1);
    try {
      return await work();
    } finally {
      setTimeout(() => {
        this.countAnswers(session, -1);
        this.changes.emit(session.playerId);
      }, ANSWER_MS).unref();
    }
  }

  private countAnswers(session: Session, change: number): void {
    this.awaitedAnswers.set(session, (this.awaitedAnswers.get(session) ?? 0) + change);
  }
}
