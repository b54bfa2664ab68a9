import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** No test replaces one of these on `globalThis`, as a test may replace `Date` or a timer. */
const BUILT_INS = `Array, Boolean, Error, Float32Array, Float64Array, Int8Array, Int16Array, Int32Array, JSON, Map, Math,
  Number, Object, Promise, Reflect, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array, WeakMap`;

/**
 * Jest runs each suite in a context of its own, where every read of a global such as `Math` is a call into Node's
 * C++. A constant of the same name is found first, and makes the rules and the bots several times as fast.
 */
export default class FastGlobals extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
