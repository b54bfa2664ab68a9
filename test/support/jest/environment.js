import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** No test replaces one of these on `globalThis`, as a test may replace `Date` or a timer. */
const BUILT_INS = `Array, Boolean, Buffer, Error, Float32Array, Float64Array, Int8Array, Int16Array, Int32Array, JSON, Map,
  Math, Number, Object, Promise, Reflect, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array, WeakMap`;

let shared;

/** All suites of a worker run in one context, so that they can share their modules. See `runtime.js`. */
export default class SharedEnvironment extends TestEnvironment {
  constructor(...args) {
    if (shared) return shared;
    shared = super(...args);
    // In a context, every read of a global such as `Math` is a call into Node's C++. A constant of the same name is
    // found first, and makes the rules and the bots several times as fast.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }

  async teardown() {
    this.fakeTimersModern.useRealTimers();
    this.global.process.env = { ...process.env };
    // Jest keeps the listeners that run and report a suite's tests here.
    this.global[Symbol.for('EVENT_HANDLERS')] = undefined;
  }
}
