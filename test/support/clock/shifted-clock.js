// Preloaded into a server, it moves the clock by the milliseconds in its own address.
const shift = Number(new URL(import.meta.url).searchParams.get('by'));
const { now } = Date;
Date.now = () => now() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});
