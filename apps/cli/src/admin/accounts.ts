import { Texts } from '@gaigel/accounts';
import { openModeration } from '@gaigel/moderation';
import { projectionStatus } from '@gaigel/projections';
import { printJsonDocument } from '../exports/json-document';
import { nameOf, printLine } from '../output';
import { accountData } from './account-data';
import { catchUpArchive } from './catch-up-archive';
import { withOperator } from './with-operator';

export function exportAccount(nameOrId: string): Promise<void> {
  return withOperator(async (operator, parts) => {
    const { store, node, accessLog } = parts;
    const account = await operator.describe(nameOrId);
    const readModels = await catchUpArchive(parts);
    const moderation = await openModeration(store, node, accessLog);
    const texts = new Texts(store, accessLog);
    await printJsonDocument(await accountData(account, { ...moderation, store, readModels, texts }));
    if ((await projectionStatus(readModels)).parkedStreams > 0)
      throw new Error('The export lacks the hands of any parked stream. Run "gaigel audit" to see them.');
  });
}

export function eraseAccount(nameOrId: string, isConfirmed: boolean): Promise<void> {
  return withOperator(async (operator, parts) => {
    const { store, node, accessLog } = parts;
    const player = accessLog.of(nameOrId).status === 'erased' ? null : await operator.find(nameOrId);
    if (player && !isConfirmed)
      throw new Error(`This would erase ${nameOf(player)} for good. To go ahead, run it again with --yes.`);
    await operator.erase(player?.id ?? nameOrId);
    await (await openModeration(store, node, accessLog)).moderators.removeErased();
    await catchUpArchive(parts);
    await printLine(`${player ? nameOf(player) : nameOrId} is erased.`);
  });
}
