import { StringDecoder } from 'node:string_decoder';
import { type Download, Interruption, requestExport, waitToRetry } from './request';

export interface Lines {
  /** A CSV's header, or all the rows of one hand or match. It has no line break at its end. */
  text: string;
  isHeader: boolean;
}

/** Yields only whole hands and matches. A download that breaks off resumes from the cursor of the last one. */
export async function* downloadLines(download: Download): AsyncGenerator<Lines> {
  const parameters = new URLSearchParams(download.parameters);
  const isCsv = parameters.get('format') === 'csv';
  let hasHeader = false;
  let hasBegun = false;
  for (let tries = 1; ; tries++) {
    try {
      const body = await requestExport({ ...download, parameters }, hasBegun);
      hasBegun = true;
      let isHeader = isCsv;
      const rows: string[] = [];
      for await (const line of linesOf(body)) {
        if (isHeader) {
          if (!hasHeader) yield { text: line, isHeader };
          [isHeader, hasHeader] = [false, true];
          continue;
        }
        rows.push(line);
        const cursor = isCsv ? cursorOfCsv(line) : cursorOfJson(line);
        if (cursor === '') continue;
        yield { text: rows.splice(0).join('\n'), isHeader };
        parameters.set('after', cursor);
        tries = 0;
      }
      if (isHeader || rows.length > 0) throw new Interruption('The download ended too early.');
      return;
    } catch (error) {
      const advice = hasBegun ? 'The export is incomplete: go on with --after and the last cursor.' : '';
      await waitToRetry(error, tries, advice);
    }
  }
}

/** The cursor is the last value of a line. It is empty in a row that is not the last of its hand. */
function cursorOfCsv(line: string): string {
  return line.slice(Math.max(line.lastIndexOf(','), line.lastIndexOf(';')) + 1);
}

function cursorOfJson(line: string): string {
  return line.endsWith('"}') ? line.slice(line.lastIndexOf(':') + 2, -2) : '';
}

async function* linesOf(body: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let rest = '';
  for await (const chunk of body) {
    const lines = (rest + decoder.write(chunk)).split('\n');
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest !== '') throw new Interruption('The download ended in the middle of a line.');
}
