import { keyCollection, Tokens } from '@gaigel/accounts';
import { Gate, Generations } from '@gaigel/projections';
import { READ_MODELS } from '@gaigel/read-models';
import { jest } from '@jest/globals';
import { RateLimit } from '../../../apps/server/src/transport/limits/rate-limit';
import { HOLD_MS, isHeld } from '../../../libs/services/reviews/documents';
import { openNodes } from '../../support/streams/nodes';
import { until } from '../../support/until';

let rig: Awaited<ReturnType<typeof openNodes>>;
beforeAll(async () => void (rig = await openNodes()));
afterAll(() => rig.close());
afterEach(() => jest.restoreAllMocks());

function setClockBack() {
  const { now } = Date;
  jest.spyOn(Date, 'now').mockImplementation(() => now() - 86_400_000);
}

describe('after the clock is set back by a day,', () => {
  it('a token still expires', async () => {
    await rig.store.prepare([keyCollection]);
    const tokens = await Tokens.open(rig.store, { lifetimeSeconds: 1 });
    const claims = { playerId: 'ann', isBot: false, isRegistered: false, generation: 0 };
    const { token, expiresAt } = await tokens.issue(claims);
    setClockBack();
    expect((await tokens.issue(claims)).expiresAt >= expiresAt).toBe(true);
    await until(async () => 'code' in (await tokens.verify(token)));
  });

  it("a killed rebuild's hold on the read models still ends, and its work still counts as abandoned", async () => {
    await new Generations(rig.store, READ_MODELS).preparePointer();
    const gate = new Gate(rig.store, 0);
    await gate.commit([]);
    setClockBack();
    await until(() => gate.isIdleFor(100));

    jest.restoreAllMocks();
    const hold = await gate.hold(200);
    setClockBack();
    expect(await gate.commit([])).toBe('applied');
    expect(await hold!.release()).toBe(false);
  });

  it("a killed reviewer's hold is over", () => {
    const ticket = { heldUntil: Date.now() + HOLD_MS };
    expect(isHeld(ticket)).toBe(true);
    setClockBack();
    expect(isHeld(ticket)).toBe(false);
  });

  it("a rate's window still ends, and nobody is told to wait longer than that", async () => {
    const limit = new RateLimit('tries', { count: 1, seconds: 1 });
    const first = limit.take('ann');
    setClockBack();
    const [, refusal] = await Promise.all([first, limit.take('ann')]);
    expect(refusal).toMatchObject({ code: 'RATE_LIMITED', message: expect.stringContaining('in 1 s') });
    await until(async () => (await limit.take('ann')) === null);
  });
});
