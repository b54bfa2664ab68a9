import { until } from '../../support/until';
import { run } from './npm';

/** Lets bots play with the command that is built in `folder`, and returns the first hand that reaches the archive. */
export async function playAndExport(folder: string, url: string, env: Record<string, string> = {}) {
  const gaigel = (...args: string[]) =>
    run(folder, ['node', 'dist/apps/cli/main.js', ...args, '--url', url], env);
  await gaigel('simulate', '--tables', '1', '--hands', '1');
  return JSON.parse((await until(() => gaigel('export'))).split('\n')[0]!);
}
