import { MongoClient } from 'mongodb';

/** This is what a run needs in order to query an archive that an earlier run has written. */
export interface KeptArchive {
  /** These settings name the archive's topics and its database. */
  storage: Record<string, string>;
  playerId: string;
  handIds: string[];
}

interface Note extends Omit<KeptArchive, 'storage'> {
  /** The id is the archive's number of hands. */
  _id: number;
  name: string;
}

/** The notes lie in the same MongoDB as the archives, and so last as long. */
async function withNotes<Result>(work: (notes: ReturnType<typeof notesIn>) => Promise<Result>) {
  const mongo = new MongoClient(process.env.GAIGEL_MONGO_URL!);
  return work(notesIn(mongo)).finally(() => mongo.close());
}

const notesIn = (mongo: MongoClient) => mongo.db('bench').collection<Note>('archives');

export async function findKept(hands: number): Promise<KeptArchive | null> {
  const note = await withNotes((notes) => notes.findOne({ _id: hands }));
  if (!note) return null;
  // The services may have other ports than last time.
  const url = Object.assign(new URL(process.env.GAIGEL_MONGO_URL!), { pathname: note.name });
  return { ...note, storage: { GAIGEL_KAFKA_TOPIC_PREFIX: note.name, GAIGEL_MONGO_URL: url.href } };
}

export async function keep(hands: number, { storage, playerId, handIds }: KeptArchive) {
  const note = { _id: hands, name: storage.GAIGEL_KAFKA_TOPIC_PREFIX!, playerId, handIds };
  await withNotes((notes) => notes.insertOne(note));
}
