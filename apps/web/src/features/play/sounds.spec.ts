import { jest } from '@jest/globals';

let context: FakeContext;
let tones = 0;

/** This context starts only once `allowed` has resolved, as on a phone that is locked. */
class FakeContext {
  state = 'suspended';
  allowed: Promise<unknown> = Promise.resolve();

  async resume() {
    await this.allowed;
    this.state = 'running';
  }

  suspend() {
    this.state = 'suspended';
  }
}

class FakeNode {
  gain = this;
  connect = () => this;
  setValueAtTime = () => this;
  linearRampToValueAtTime = () => this;
  exponentialRampToValueAtTime = () => this;
  start = () => tones++;
  stop = () => this;
}

it('lets the audio sleep between sounds, and drops those that a locked phone holds back', async () => {
  const page = new EventTarget();
  Object.assign(globalThis, {
    addEventListener: page.addEventListener.bind(page),
    AudioContext: function () {
      return (context = new FakeContext());
    },
    OscillatorNode: FakeNode,
    GainNode: FakeNode,
  });
  jest.unstable_mockModule('../../shared/preferences', () => ({ preferences: () => ({ sounds: true }) }));
  const { playSound } = await import('./sounds');
  jest.useFakeTimers();
  const after = (ms: number) => jest.advanceTimersByTimeAsync(ms).then(() => [context.state, tones]);

  page.dispatchEvent(new Event('click'));
  expect(await after(1000)).toEqual(['running', 0]);
  expect(await after(15_000)).toEqual(['suspended', 0]);
  playSound('card');
  expect(await after(1000)).toEqual(['running', 1]);
  expect(await after(15_000)).toEqual(['suspended', 1]);

  context.allowed = new Promise((resolve) => setTimeout(resolve, 60_000));
  playSound('card');
  expect(await after(61_000)).toEqual(['running', 1]);
  expect(await after(15_000)).toEqual(['suspended', 1]);
});
