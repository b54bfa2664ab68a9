import { printLine } from '../output';

/** A member is a plain value, or a list that is read piece by piece. */
export type JsonDocument = Record<string, unknown>;

function isList(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

/** Prints one JSON object, with a line for each item of a list, and never holds a whole list in memory. */
export async function printJsonDocument(document: JsonDocument): Promise<void> {
  const members = Object.entries(document);
  await printLine('{');
  for (const [index, [name, value]] of members.entries()) {
    const [head, comma] = [`  ${JSON.stringify(name)}: `, index < members.length - 1 ? ',' : ''];
    if (!isList(value)) {
      await printLine(head + JSON.stringify(value) + comma);
      continue;
    }
    // A line waits for the next, which decides whether it ends in a comma.
    let line = `${head}[`;
    let separator = '';
    for await (const item of value) {
      await printLine(line + separator);
      [line, separator] = [`    ${JSON.stringify(item)}`, ','];
    }
    await printLine(separator === '' ? `${line}]${comma}` : `${line}\n  ]${comma}`);
  }
  await printLine('}');
}
