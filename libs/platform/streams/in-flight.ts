/**
 * A map for entries that come and go with every command. A `Map` would do, but V8 links each of its discarded hash
 * tables to the next. Once one has grown old, it keeps all later ones alive, with all that their values reach, until
 * the next full collection. Here they reach only empty boxes.
 */
export class InFlight<Value> {
  private readonly boxes = new Map<string, { value: Value | undefined }>();

  get(key: string): Value | undefined {
    return this.boxes.get(key)?.value;
  }

  set(key: string, value: Value): void {
    const box = this.boxes.get(key);
    if (box) box.value = value;
    else this.boxes.set(key, { value });
  }

  delete(key: string): void {
    const box = this.boxes.get(key);
    if (box) box.value = undefined;
    this.boxes.delete(key);
  }
}
