// This file is preloaded into a server. It shifts the clock by the milliseconds in its own URL.
const shift = Number(new URL(import.meta.url).searchParams.get('by'));
const { now } = Date;
Date.now = () => now() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});
