import { type Visit, Visitors } from './visitors';

export { expectAccessible, settle } from './looking';
export { doubleTap } from './tapping';
export { press, typeKeys } from './typing';
export { type Visit, Visitors };

/** Runs one Chromium for a test file. After each test its pages are closed, and any fault of theirs fails the test. */
export function browserRig(suite: { url: string }) {
  const visitors = new Visitors();
  afterEach(() => visitors.leave());
  afterAll(() => visitors.close());
  return {
    /** Opens a page for a new visitor, who shares nothing with the others. */
    open: (address?: string, visit?: Visit) => visitors.open(suite.url, address, visit),
    faults: visitors.faults,
  };
}
