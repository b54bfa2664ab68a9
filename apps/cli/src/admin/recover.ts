import { claimDataFolder } from '@gaigel/deployment';
import { beginRecovery, finishRecovery, planRecovery } from '@gaigel/maintenance';
import { readSettings } from '@gaigel/settings';
import { printLine } from '../output';
import { withReadModels } from './with-read-models';

export async function recover(acceptsLoss: boolean): Promise<void> {
  const settings = readSettings();
  const plan = await planRecovery(settings);
  if (!plan) return printLine('The storage is whole. There is nothing to recover.');

  for (const line of [...plan.findings, '', 'Going on without a backup means:']) await printLine(line);
  for (const loss of plan.losses) await printLine(`- ${loss}`);
  if (plan.obstacle) throw new Error(`Nothing was changed. ${plan.obstacle}`);
  if (!acceptsLoss)
    throw new Error('Nothing was changed. To accept these losses, run "gaigel recover --accept-loss".');

  const claim = claimDataFolder(settings);
  try {
    await beginRecovery(settings, plan);
    await withReadModels((storage, job) => finishRecovery(settings, storage, job), {
      unguarded: true,
      ifInterrupted: 'Run the command again.',
    });
  } finally {
    claim.close();
  }
  return printLine('\nRecovered. Start the server, and make a backup.');
}
