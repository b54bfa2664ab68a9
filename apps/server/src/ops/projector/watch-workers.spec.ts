import { Metrics } from '@gaigel/metrics';
import { watchWorkers } from './watch-workers';

it('tells which worker has stopped for good', async () => {
  const metrics = new Metrics();
  watchWorkers(metrics, { projector: new Promise(() => undefined), relay: Promise.resolve(new Error()) });

  expect((await metrics.scrape()).match(/^gaigel_.*/gm)).toEqual([
    'gaigel_stopped{worker="projector"} 0',
    'gaigel_stopped{worker="relay"} 1',
  ]);
});
