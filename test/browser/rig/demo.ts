import { serverForSuite } from '../../support/server';
import { type SeededMatch, seedHistory, untilArchived } from '../../../infra/tools/demo/seed';

/** Starts one server for a whole test file, with the demo's players and a short history. */
export function demoForSuite(
  hands: number,
  settings: Record<string, string> = {},
  addHistory?: (env: Record<string, string>) => Promise<unknown>,
) {
  const matches: SeededMatch[] = [];
  const suite = serverForSuite(settings, async (env) => {
    await addHistory?.(env);
    matches.push(...(await seedHistory(env, hands)));
  });
  beforeAll(() => untilArchived(suite.url, matches));
  return Object.assign(suite, { matches });
}
