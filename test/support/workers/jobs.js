// A thread cannot load TypeScript, so this stands for a built file.
const jobs = {
  echo: (input) => input,
  askBot: (request) => request,
  /** This job keeps its thread busy until the test opens the gate. */
  held: (gate) => Atomics.wait(gate, 0, 0),
  count: (counter) => Atomics.add(counter, 0, 1),
  stopAt: (_, stopAt) => stopAt,
  throws: (secret) => JSON.parse(secret),
  exits: () => process.exit(1),
};

export default ({ name, input, stopAt }) => jobs[name](input, stopAt);
