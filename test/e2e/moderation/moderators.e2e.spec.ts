import { readdirSync, readFileSync } from 'node:fs';
import { getNamedType, type GraphQLNamedType, isAbstractType, isObjectType } from 'graphql';
import { apiTest } from '../../support/api-test';
import { storageForSuite } from '../../support/open-storage';
import { freshName, member, PASSWORD } from '../../support/members';
import { Caller, FAILURE } from '../../support/api';
import { runGaigel } from '../../support/gaigel';
import { RawSocket } from '../../support/raw-socket';
import { everyFieldBelow, schema } from '../../support/schema-walk';
import { serverForSuite } from '../../support/server';
import { chatOf, codeOf, moderationRig } from '../../support/moderation-rig';

const suite = serverForSuite();
const storage = storageForSuite(suite);
const { appointed, client, deal, gaigel, gather, guest, moderator, registered, reportLine } =
  moderationRig(suite);

afterEach(() => expect(suite.server.complaints).toEqual([]));

describe('the role', () => {
  const GUARDED_TYPES = ['AbuseReport', 'ModeratedPlayer', 'ModeratedText', 'ModerationAction'];

  function reachesGuardedType(type: GraphQLNamedType, seen = new Set<GraphQLNamedType>()): boolean {
    if (seen.has(type)) return false;
    seen.add(type);
    const members = isAbstractType(type) ? schema.getPossibleTypes(type) : [];
    const below = isObjectType(type)
      ? Object.values(type.getFields()).map((field) => getNamedType(field.type))
      : [];
    return (
      GUARDED_TYPES.includes(type.name) ||
      [...members, ...below].some((each) => reachesGuardedType(each, seen))
    );
  }

  /** The operations are found in the schema, so that a field which is added later is tested too. */
  const guarded = [schema.getQueryType()!, schema.getMutationType()!, schema.getSubscriptionType()!].flatMap(
    (root) =>
      Object.values(root.getFields())
        .filter(
          (field) =>
            /^For moderators/.test(field.description!) || reachesGuardedType(getNamedType(field.type)),
        )
        .map((field) => ({ operation: root.name.toLowerCase(), field })),
  );

  it('is declared on every operation of the feature but those that file a report', () => {
    const folder = 'apps/server/src/api/moderation';
    const unguarded = readdirSync(folder).filter((file) =>
      /@(Query|Mutation|Subscription)\(/.test(readFileSync(`${folder}/${file}`, 'utf8')),
    );
    expect(unguarded).toEqual(['reporting.resolver.ts']);
    expect(guarded.length).toBeGreaterThanOrEqual(10);
  });

  apiTest(
    'is needed for each such field, on HTTP and on the socket, and ends with the dismissal',
    async () => {
      const [target, stranger, former] = [await guest(), await guest(), await member(suite.url)];
      const { tableId } = await target.tables.create({ name: 'Rude words' });
      const { report } = await stranger.moderation.reportTable(tableId);
      const textId = (await moderator().report(report.id)).text!.id;
      const real = {
        playerId: target.id,
        tableId,
        reportId: report.id,
        id: report.id,
        textId,
        reason: 'Because',
      };

      async function codesFor(token: string | undefined, known: Record<string, string>, open?: RawSocket) {
        const socket = open ?? (await RawSocket.connect(suite.url, { token }));
        const codes = new Set<string>();
        for (const { operation, field } of guarded) {
          const document = `${operation} { ${everyFieldBelow(field, known)} }`;
          for (const { data, errors } of [
            await new Caller(suite.url, token).post(document),
            await socket.ask(document),
          ])
            codes.add(errors?.[0].extensions.code ?? data[field.name].code ?? 'accepted');
        }
        if (!open) await socket.close();
        return [...codes].sort();
      }

      expect(await gaigel('appoint-moderator', former.name)).toBe(
        `${former.name} (${former.id}) is a moderator.\n`,
      );
      const socket = await RawSocket.connect(suite.url, { token: former.token });
      // With the role, the same documents get as far as their made-up ids.
      expect(await codesFor(former.token, { reason: 'Because' }, socket)).toEqual(['NOT_FOUND', 'accepted']);
      await gaigel('dismiss-moderator', former.name, '--reason', 'Moved away');
      const log = await moderator().log();
      expect(log.nodes.slice(0, 2)).toMatchObject([
        { kind: 'dismissModerator', moderatorId: null, player: { id: former.id }, grounds: 'Moved away' },
        { kind: 'appointModerator', moderatorId: null, player: { id: former.id }, grounds: null },
      ]);

      expect(await codesFor(former.token, real, socket)).toEqual(['FORBIDDEN']);
      expect(await codesFor(stranger.token, real)).toEqual(['FORBIDDEN']);
      expect(await codesFor(undefined, real)).toEqual(['UNAUTHENTICATED']);
      await socket.close();
      expect(await moderator().log()).toEqual(log);
      expect(await moderator().report(report.id)).toMatchObject({
        isOpen: true,
        text: { isRemoved: false },
        player: { name: 'Guest', isBanned: false },
      });
      expect([await stranger.moderation.isModerator(), await moderator().isModerator()]).toEqual([
        false,
        true,
      ]);
    },
  );

  it('is listed by command, and is not given to a guest', async () => {
    const today = String.raw`\d{4}-\d\d-\d\d`;
    expect(await gaigel('moderators')).toMatch(
      new RegExp(`^${appointed.name} \\(${appointed.id}\\), since ${today}\n$`),
    );
    expect(await runGaigel(['appoint-moderator', (await guest()).id], { env: suite.site.env })).toEqual({
      code: 1,
      stdout: '',
      stderr: 'error: A moderator needs a password. Ask them to register first.\n',
    });
  });

  it('gives no power over moderators, or over reports and tables of their own', async () => {
    const [self, ann] = [client({ token: appointed.token }), await guest()];
    const { tableId } = await gather([ann, self]);
    const { report } = await ann.moderation.reportName(appointed.id);
    const log = await moderator().log();
    expect(await codeOf(self.moderation.ban(appointed.id, 'Oops'))).toBe('FORBIDDEN');
    expect(await codeOf(self.moderation.closeTable(tableId, 'I am losing'))).toBe('FORBIDDEN');
    expect(await codeOf(self.moderation.dismissReport(report.id, 'Nonsense'))).toBe('FORBIDDEN');
    expect(await codeOf(self.moderation.ban(ann.id, ' '))).toBe('INVALID_INPUT');
    expect(await moderator().log()).toEqual(log);
  });
});

describe('a report', () => {
  it('of a moderator does not tell them who filed it', async () => {
    const { report } = await (await guest()).moderation.reportName(appointed.id, { comment: 'It was me' });
    expect(await moderator().report(report.id)).toMatchObject({
      player: { id: appointed.id },
      reporter: null,
      comment: null,
    });
  });

  it('of a line keeps the chat that the reporter received', async () => {
    const [rude, ann, muted] = [await guest({}, 'Rude'), await guest({}, 'Ann'), await guest({}, 'Muted')];
    const settings = { visibility: 'private', rules: { players: 3 } } as const;
    const { tableId, inviteCode } = await gather([rude, muted], { settings });
    await rude.chat.post(tableId, 'Before Ann came');
    await ann.tables.join(tableId, { inviteCode });
    await ann.chat.mute(tableId, muted.id);
    await rude.tables.start(tableId);
    for (const [writer, text] of [
      [ann, 'Hello'],
      [muted, 'Unheard'],
      [rude, 'An insult'],
      [ann, 'Stop it'],
    ] as const)
      await writer.chat.post(tableId, text);
    const [, insult] = await ann.chat.lines(tableId);
    // She can report the line even after she has left the table, which she then can no longer see.
    await ann.tables.leave(tableId);
    const { report, isNew } = await ann.moderation.reportChatLine(tableId, insult!.cursor, {
      comment: ' Not  okay ',
    });
    expect({ isNew, ...report }).toMatchObject({
      isNew: true,
      kind: 'chatLine',
      isOpen: true,
      comment: 'Not okay',
    });

    const seen = await moderator().report(report.id);
    expect(seen).toMatchObject({
      reporter: { name: 'Ann' },
      player: { name: 'Rude' },
      comment: 'Not okay',
      text: { text: 'An insult' },
      members: [{ name: 'Rude' }, { name: 'Muted' }],
    });
    expect(seen.context.map(({ author, text }) => `${author!.name}: ${text}`)).toEqual([
      'Ann: Hello',
      'Rude: An insult',
      'Ann: Stop it',
    ]);
  });

  it('of a running table holds no card, seed, signal or invite code, in the store or by any field', async () => {
    const [ann, bob] = [await guest(), await guest()];
    const [{ view }] = await deal(ann, bob);
    await bob.chat.post(view.id, 'An insult');
    const { report } = await ann.moderation.reportTable(view.id);
    const field = schema.getQueryType()!.getFields().abuseReport!;
    const told = await new Caller(suite.url, appointed.token).query(
      `{ ${everyFieldBelow(field, { id: report.id })} }`,
    );
    const stored = (await storage.documents('private', 'reports')).find(({ _id }) => _id === report.id);
    const all = JSON.stringify([told, stored]);
    expect(all).toContain('An insult');
    expect(all).not.toContain(view.inviteCode);
    expect(all).not.toMatch(/\b[EBHS][ATKOU7]\b|[0-9a-f]{21}|signal/i);
  });

  it('can be filed only about what the reporter may see', async () => {
    const [rude, ann, stranger] = [await guest(), await guest(), await guest()];
    const hidden = await gather([rude, ann], { settings: { visibility: 'private' } });
    const open = await gather([rude, ann]);
    const cursors: string[] = [];
    for (const { tableId } of [hidden, open]) {
      await rude.chat.post(tableId, 'An insult');
      cursors.push((await ann.chat.lines(tableId))[0]!.cursor);
    }
    const { moderation } = stranger;
    const refused = await Promise.all(
      [
        moderation.reportTable(hidden.tableId),
        moderation.reportChatLine(hidden.tableId, cursors[0]!),
        moderation.reportChatLine(hidden.tableId, 'no cursor'),
        moderation.reportChatLine(open.tableId, cursors[1]!),
        ann.moderation.reportChatLine(open.tableId, cursors[1]!.replace(/\d+$/, '9')),
        moderation.reportTournament('none'),
        moderation.reportName('none'),
      ].map(codeOf),
    );
    expect(new Set(refused)).toEqual(new Set(['NOT_FOUND']));
    expect(await codeOf(client().moderation.reportName(rude.id))).toBe('UNAUTHENTICATED');
    expect(await codeOf(moderation.reportName(stranger.id))).toBe('INVALID_INPUT');
    expect(await codeOf(moderation.reportName(rude.id, { comment: 'x'.repeat(301) }))).toBe('INVALID_INPUT');

    const { report } = await moderation.reportTable(hidden.tableId, { inviteCode: hidden.inviteCode });
    expect(await moderator().report(report.id)).toMatchObject({ player: { id: rude.id }, context: [] });
  });

  it('counts once however often it is sent, and twenty are the most in a day even if sent at once', async () => {
    const [rude, ann] = [await guest(), await guest()];
    const twice = await Promise.all(
      [1, 2, 3].map(() => ann.moderation.reportName(rude.id, { comment: 'Rude' })),
    );
    expect(twice.map(({ isNew }) => isNew).sort()).toEqual([false, false, true]);
    expect(new Set(twice.map(({ report }) => report.id)).size).toBe(1);

    const { tableId } = await gather([rude, ann]);
    for (let line = 0; line < 22; line++) await rude.chat.post(tableId, `Insult ${line}`);
    const lines = await ann.chat.lines(tableId);
    const codes = await Promise.all(
      lines.map(({ cursor }) => codeOf(ann.moderation.reportChatLine(tableId, cursor))),
    );
    expect(codes.sort()).toEqual([...Array(3).fill('LIMIT_EXCEEDED'), ...Array(19).fill('accepted')]);
    expect((await ann.moderation.reportName(rude.id)).isNew).toBe(false);

    const [own, texts] = [[] as any[], [] as any[]];
    for await (const report of ann.moderation.myReports()) own.push(report);
    for await (const text of ann.account.texts()) texts.push(text);
    expect(own).toHaveLength(20);
    expect(texts).toMatchObject([{ kind: 'reportComment', text: 'Rude' }]);
    // The reported player learns nothing from their own data.
    for await (const { kind } of rude.account.texts()) expect(kind).toBe('chatLine');

    await moderator().ban(rude.id, 'Insults');
    for await (const { isOpen } of ann.moderation.myReports()) expect(isOpen).toBe(false);
  });

  it('stays dismissed, and leaves the list of open ones', async () => {
    const [bob, ann] = [await guest(), await guest()];
    const { report } = await ann.moderation.reportName(bob.id);
    const idsOf = async (closed: boolean) =>
      (await moderator().reports({ closed, first: 100 })).nodes.map(({ id }) => id);
    expect((await idsOf(false)).at(-1)).toBe(report.id);
    await moderator().dismissReport(report.id, 'The name is fine');
    expect(await idsOf(false)).not.toContain(report.id);
    expect((await idsOf(true))[0]).toBe(report.id);
    expect(await codeOf(moderator().dismissReport(report.id, 'Again'))).toBe('WRONG_PHASE');
    expect(await ann.moderation.reportName(bob.id)).toMatchObject({
      isNew: false,
      report: { isOpen: false },
    });
    await bob.account.rename('Now rude');
    expect((await ann.moderation.reportName(bob.id)).isNew).toBe(true);
  });
});

describe('a moderator', () => {
  it('removes a line for good, which closes every report on it', async () => {
    const [rude, ann, bob] = [await guest(), await guest(), await guest()];
    const { tableId } = await gather([rude, ann, bob]);
    const post = () =>
      new Caller(suite.url, rude.token).must('chat', { tableId, text: 'An insult', key: 'one' });
    await post();
    await rude.chat.post(tableId, 'Sorry');
    const filed = [await reportLine(ann, tableId, 'An insult'), await reportLine(bob, tableId, 'An insult')];
    const { text } = await moderator().report(filed[0]!.report.id);
    const action = await moderator().removeText(text!.id, 'An insult');
    expect(action).toMatchObject({
      kind: 'removeText',
      isConfirmed: true,
      grounds: 'An insult',
      moderator: { id: appointed.id },
      player: { id: rude.id },
      text: { text: 'An insult', isRemoved: true },
    });

    await post();
    expect(await chatOf(ann, tableId)).toEqual([null, 'Sorry']);
    for (const { report } of filed)
      expect(await moderator().report(report.id)).toMatchObject({ isOpen: false, closedBy: action });
    expect((await moderator().log({ playerId: rude.id })).nodes).toEqual([action]);
  });

  it("removes a table's and a tournament's name, and holds their maker to account", async () => {
    const [rude, ann, bob] = [await guest(), await guest(), await guest()];
    const { tableId } = await gather([rude, ann], { name: 'Rude table' });
    await rude.tables.leave(tableId);
    const { id } = await rude.tournaments.create({ name: 'Rude cup' });
    for (const { report } of [
      await bob.moderation.reportTable(tableId),
      await bob.moderation.reportTournament(id),
    ]) {
      const { player, text } = await moderator().report(report.id);
      expect(player!.id).toBe(rude.id);
      await moderator().removeText(text!.id, 'Rude');
    }
    expect([(await bob.tables.names(tableId)).name, (await bob.tournaments.brief(id)).name]).toEqual([
      null,
      null,
    ]);
  });

  it('resets a name, which then leads nowhere but still signs its owner in', async () => {
    const stem = freshName('Rude');
    const [rude, other, ann] = [await registered(`${stem} a`), await registered(`${stem} b`), await guest()];
    const { report } = await ann.moderation.reportName(rude.id);
    expect(await moderator().resetName(rude.id, 'An insult')).toMatchObject({
      text: { kind: 'formerName', text: rude.name },
    });
    const { name } = await ann.players.get(rude.id);
    expect(name).toMatch(/^Gaigler \d{8}$/);
    expect(await ann.players.find(stem, { first: 1 })).toMatchObject([{ id: other.id }]);
    expect(await moderator().report(report.id)).toMatchObject({
      isOpen: false,
      text: { text: rude.name },
      player: { name },
    });
    expect((await client().account.signIn(rude.name, PASSWORD)).player.name).toBe(name);

    await rude.account.rename(rude.name);
    expect(await ann.players.find(stem)).toHaveLength(2);
    expect((await ann.moderation.reportName(rude.id)).isNew).toBe(true);
  });

  it('closes a table in the middle of a rated match, which then counts for nobody', async () => {
    const [ann, bob] = [await registered(), await registered()];
    const { tableId } = await gather([ann, bob], { settings: { rated: true, rules: { players: 2 } } });
    await ann.tables.start(tableId);
    const table = await bob.follow(tableId);
    const { report } = await bob.moderation.reportTable(tableId);
    await moderator().closeTable(tableId, 'Collusion');
    expect(await table.until(({ closed }) => closed)).toMatchObject({
      result: { outcome: 'aborted', ranking: [] },
    });
    expect(table.events.at(-1)).toMatchObject({ __typename: 'TableClosed', closingCause: 'moderator' });
    expect(await moderator().report(report.id)).toMatchObject({ closedBy: { kind: 'closeTable', tableId } });
  });

  it("ends a tournament's table, and the tournament goes on", async () => {
    const players = [await guest(), await guest(), await guest()];
    const { tournaments } = players[0]!;
    const { id } = await tournaments.create({ settings: { access: 'public', rounds: 2 } });
    for (const player of players) await player.tournaments.enter(id, { checkIn: true });
    await tournaments.startRound(id, 1);
    const live = await tournaments.follow(id);
    const { currentRound } = await live.until((view) => view.currentRound?.tables[0]!.tableId);
    await moderator().closeTable(currentRound!.tables[0]!.tableId!, 'Insults');
    await live.until(({ phase }) => phase === 'betweenRounds');
  });

  it('acts once under one key, so that a late retry does not undo an unban', async () => {
    const [rude, other] = [await guest(), await guest()];
    const ban = (playerId: string, reason = 'Insults') =>
      new Caller(suite.url, appointed.token)
        .query(
          `mutation { banPlayer(playerId: "${playerId}", reason: "${reason}", key: "one") { ${FAILURE} ... on ModerationAction { id } } }`,
        )
        .then(({ banPlayer }) => banPlayer);
    const first = await ban(rude.id);
    await gaigel('unban', rude.id, '--reason', 'On appeal');
    expect(await ban(rude.id)).toEqual(first);
    expect([(await ban(other.id)).code, (await ban(rude.id, 'Other words')).code]).toEqual([
      'KEY_REUSED',
      'KEY_REUSED',
    ]);
    expect((await other.players.get(rude.id)).id).toBe(rude.id);

    const printed = (await gaigel('moderation-log', '--player', rude.id)).trim().split('\n');
    expect(printed.map((line) => JSON.parse(line))).toMatchObject([
      { kind: 'unban', by: 'operator', reason: 'On appeal', player: { id: rude.id, name: 'Guest' } },
      { kind: 'ban', by: { id: appointed.id, name: appointed.name }, reason: 'Insults' },
    ]);
  });
});

it('keeps no text of an erased player in a report or in the record, whatever part they had', async () => {
  const typed = Object.fromEntries(
    ['rude', 'line', 'table', 'reporter', 'comment', 'reason'].map((what) => [what, freshName(what)]),
  ) as Record<string, string>;
  const [rude, ann] = [await guest({}, typed.rude), await guest({}, typed.reporter)];
  const judge = await registered();
  await gaigel('appoint-moderator', judge.id);
  const { tableId } = await gather([rude, ann], { name: typed.table });
  await rude.chat.post(tableId, typed.line!);
  await ann.moderation.reportName(rude.id, { comment: typed.comment });
  await ann.moderation.reportTable(tableId);
  const { report } = await reportLine(ann, tableId, typed.line!);
  await judge.moderation.removeText((await moderator().report(report.id)).text!.id, typed.reason!);
  await judge.moderation.resetName(rude.id, typed.reason!);

  async function kept() {
    const names = ['reports', 'moderation_actions', 'moderators', 'texts', 'players'];
    const all = JSON.stringify(await Promise.all(names.map((name) => storage.documents('private', name))));
    return Object.values(typed).filter((text) => all.includes(text));
  }
  expect(await kept()).toEqual(Object.values(typed));
  await Promise.all([rude.account.erase(), ann.account.erase(), judge.account.erase(PASSWORD)]);
  expect(await kept()).toEqual([]);
  expect(await moderator().report(report.id)).toMatchObject({
    reporter: null,
    player: null,
    text: null,
    context: [],
    closedBy: { kind: 'removeText', moderatorId: judge.id, moderator: null, grounds: null },
  });
});
