import { openRatingsSequence } from '@gaigel/deployment';
import { rebuild } from '@gaigel/projections';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import { freshDeployment } from '../../../../test/support/deployment';
import { partsOf } from '../../../../test/support/read-models/maintenance';
import { openRatedRig, ratedMatch } from '../../../../test/support/read-models/rated-rig';
import { until } from '../../../../test/support/until';
import { rewindRelay } from '../relay/positions';
import { ratedUpTo, ratingsFold } from './catch-up';

it('stops at a lost sequence, and rates every match once more after the steps of a recovery', async () => {
  const rig = await openRatedRig();
  const elsewhere = freshDeployment();
  const settings = readSettings({ ...elsewhere.env, GAIGEL_LOG_LEVEL: 'silent' });
  const sequence = await openRatingsSequence(settings, createLogger(settings));
  try {
    // Nobody plays twice, so that the order cannot matter.
    await rig.appendTables(
      ratedMatch('a', ['anna', 'bert'], [0, 1]),
      ratedMatch('b', ['carl', 'dora'], [1, 0]),
    );
    await rig.erase('dora');
    const first = await rig.startWorkers();
    await rig.rated();
    await first.stop();
    const before = await rig.documents('ratings');
    expect(before.map(({ playerId }) => playerId)).toEqual(['anna', 'bert', 'carl']);

    const stranded = await rig.startWorkers({ sequence });
    expect((await stranded.failed).message).toMatch(/has lost records/);
    await stranded.stop();

    await rewindRelay(rig.store);
    await rebuild({ ...partsOf(rig), folds: [ratingsFold(sequence)] });
    expect(await rig.documents('ratings')).toEqual([]);
    const again = await rig.startWorkers({ sequence });
    await until(async () => (await ratedUpTo(rig.store)) >= 3);
    await again.stop();
    expect(await rig.documents('ratings')).toEqual(before);
  } finally {
    await rig.close();
    await sequence.close();
    await elsewhere.cleanUp();
  }
});
