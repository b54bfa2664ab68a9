import { type Listener, Listeners } from '../common/listeners';

/** The operations that the server has told to try again, because a part of it is down. */
export class HoldUps {
  private readonly waiting = new Set<object>();
  private readonly changes = new Listeners<boolean>();

  get any(): boolean {
    return this.waiting.size > 0;
  }

  onChange(listener: Listener<boolean>): () => void {
    return this.changes.add(listener);
  }

  note(operation: object, isHeldUp: boolean): void {
    const before = this.any;
    if (isHeldUp) this.waiting.add(operation);
    else this.waiting.delete(operation);
    if (this.any !== before) this.changes.tell(this.any);
  }
}
