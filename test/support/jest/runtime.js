import Runtime from 'jest-runtime';

let loader;

/**
 * Loads the suites through a second runtime, which lasts as long as the worker. Jest would load and compile every
 * module again for each suite, which takes longer than most suites' tests. So a module's variables outlive a suite,
 * and a helper must neither keep `it` in one nor register a hook while it loads.
 */
export default class SharedModules extends Runtime {
  constructor(...args) {
    super(...args);
    loader ??= new Runtime(...args);
  }

  unstable_importModule(...args) {
    return loader.unstable_importModule(...args);
  }

  getSourceMaps() {
    return loader.getSourceMaps();
  }
}
