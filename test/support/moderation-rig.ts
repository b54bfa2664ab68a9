import type { GaigelClient } from '@gaigel/client';
import { freshName, member, PASSWORD } from './members';
import { clientRig } from './client-rig';
import { gaigelOutput } from './gaigel';

/** Appoints one moderator for a test file, and gives it clients that are closed after each test. */
export function moderationRig(suite: { url: string; site: { env: Record<string, string> } }) {
  const rig = clientRig(suite);
  const gaigel = (...args: string[]) => gaigelOutput(args, suite.site.env);
  const appointed = {} as { id: string; name: string; token: string };
  beforeAll(async () => {
    Object.assign(appointed, await member(suite.url));
    await gaigel('appoint-moderator', appointed.name);
  });

  async function registered(name = freshName()) {
    const made = rig.client();
    const { token, player } = await made.account.register(name, PASSWORD);
    return Object.assign(made, { token, id: player.id, name });
  }

  /** Seats the players at a table that has not started. The first player is its host. */
  async function gather(players: GaigelClient[], plan: Parameters<GaigelClient['tables']['create']>[0] = {}) {
    const [host, ...others] = players as [GaigelClient, ...GaigelClient[]];
    const { tableId } = await host.tables.create(plan);
    const followed = await host.follow(tableId);
    const { inviteCode } = followed.view;
    followed.stop();
    for (const other of others) await other.tables.join(tableId, { inviteCode });
    return { tableId, inviteCode: inviteCode! };
  }

  async function reportLine(reporter: GaigelClient, tableId: string, text: string, comment?: string) {
    const line = (await reporter.chat.lines(tableId)).find((each) => each.text === text)!;
    return reporter.moderation.reportChatLine(tableId, line.cursor, { comment });
  }

  const moderator = () => rig.client({ token: appointed.token }).moderation;
  return { ...rig, gaigel, appointed, moderator, registered, gather, reportLine };
}

export async function chatOf(player: GaigelClient, tableId: string) {
  return (await player.chat.lines(tableId)).map(({ text }) => text);
}

/** Returns the code with which a request fails. */
export function codeOf(request: Promise<unknown>) {
  return request.then(
    () => 'accepted',
    (error) => error.code as string,
  );
}
