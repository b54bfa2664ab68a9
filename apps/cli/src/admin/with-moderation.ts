import { type Operator, Players, Texts } from '@gaigel/accounts';
import { type Moderation, openModeration } from '@gaigel/moderation';
import { withOperator } from './with-operator';

export interface ModerationTools extends Moderation {
  operator: Operator;
  players: Players;
  texts: Texts;
}

export function withModeration(work: (tools: ModerationTools) => Promise<void>): Promise<void> {
  return withOperator(async (operator, { store, node, accessLog }) => {
    const moderation = await openModeration(store, node, accessLog);
    await work({ ...moderation, operator, players: new Players(store), texts: new Texts(store, accessLog) });
  });
}
