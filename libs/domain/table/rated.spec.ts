import { Refusal, unlessRefused } from '@gaigel/refusal';
import { Scene, typesOf } from '../../../test/support/table/scene';
import { createTable } from './commands/create';
import { type Actor, decideTable, type TableCommand } from './commands/decide';
import { resolveSettings } from './resolve-settings';

const RATED = { rated: true, rules: { players: 2 } };
const JOIN: TableCommand = { type: 'join', seat: null, inviteCode: null };
const member = (playerId: string, isBot = false): Actor => ({ playerId, isBot, isRegistered: true });

function verdict(scene: Scene, actor: Actor, command: TableCommand) {
  const outcome = decideTable(scene.table, actor, command, scene.context);
  return outcome instanceof Refusal ? outcome.code : typesOf(outcome);
}

it('gives a rated table a clock, and has leaving concede', () => {
  expect(resolveSettings({})).toMatchObject({ rated: false, onLeave: 'bot', clockSeconds: null });
  expect(resolveSettings(RATED)).toMatchObject({ rated: true, onLeave: 'concede', clockSeconds: 60 });
});

it.each([
  { visibility: 'private' },
  { onLeave: 'bot' },
  { clockSeconds: null },
  { clockSeconds: 121 },
] as const)('refuses a rated table with %j', (request) => {
  expect(resolveSettings({ ...RATED, ...request })).toMatchObject({
    details: { field: Object.keys(request)[0] },
  });
});

it('seats a registered person beside a person, but no guest, bot account or house bot', () => {
  const scene = new Scene(RATED);
  expect(verdict(scene, member('p1'), JOIN)).toEqual(['SeatTaken']);
  expect(verdict(scene, { ...member('p1'), isRegistered: false }, JOIN)).toBe('FORBIDDEN');
  expect(verdict(scene, member('p1', true), JOIN)).toBe('FORBIDDEN');
  expect(verdict(scene, member('p0'), { type: 'seatBot', seat: null, level: 'club' })).toBe('FORBIDDEN');
});

it('makes no rated table with a house bot at it', () => {
  const settings = unlessRefused(resolveSettings(RATED));
  const occupants = [{ kind: 'houseBot', level: 'club' } as const];
  expect(createTable('t', { hostId: null, settings, occupants }, new Scene().context)).toMatchObject({
    code: 'FORBIDDEN',
  });
});

it('turns rated only for a registered host who sits alone', () => {
  const scene = new Scene({ rules: { players: 2 } });
  const command: TableCommand = { type: 'changeSettings', settings: unlessRefused(resolveSettings(RATED)) };
  expect(verdict(scene, member('p0'), command)).toEqual(['SettingsChanged']);
  expect(scene.try('p0', command)).toBe('FORBIDDEN');
  scene.join('p1');
  expect(verdict(scene, member('p0'), command)).toBe('INVALID_INPUT');
});

it('lets the host close a rated table before its start', () => {
  expect(typesOf(new Scene(RATED).try('p0', { type: 'close' }))).toContain('TableClosed');
});
