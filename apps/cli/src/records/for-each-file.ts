import { reportFailure } from '../failure';
import { fileLabel, UnreadableFileError } from './read-records';

/** `work` gives the number of records that it met. A file that is empty or unreadable is named, and stops no other. */
export async function forEachFile(files: string[], work: (file: string) => Promise<number>): Promise<void> {
  for (const file of files) {
    try {
      if ((await work(file)) === 0) process.stderr.write(`There is no record in ${fileLabel(file)}.\n`);
    } catch (error) {
      if (!(error instanceof UnreadableFileError)) throw error;
      reportFailure(error);
    }
  }
}
