// This file is preloaded into a server. It shifts the clock of every thread by the milliseconds in the file that its
// URL names.
import { readFileSync } from 'node:fs';

const file = new URL(import.meta.url).searchParams.get('file');
const read = () => Number(readFileSync(file, 'utf8'));
let shift = read();
setInterval(() => (shift = read()), 20).unref();

const { now } = Date;
Date.now = () => now() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});
