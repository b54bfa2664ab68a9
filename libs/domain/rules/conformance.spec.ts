import { readVectors, VECTOR_FILES } from '../../../test/support/rules/vectors';
import { parseHandRecord, refereeRecord, verdictOf } from './index';

const vectors = VECTOR_FILES.flatMap((file) =>
  readVectors(file).map((vector, index) => ({ name: `${file}:${index + 1}`, ...vector })),
);

describe('the conformance vectors', () => {
  it('are all there', () => {
    expect(vectors).toHaveLength(1012);
  });

  it.each(vectors)('$name', (vector) => {
    const record = parseHandRecord(vector);
    if (!record.ok) throw new Error(record.message);
    const verdict = verdictOf(refereeRecord(record));
    expect('illegalMove' in verdict ? { illegalMove: verdict.illegalMove } : verdict).toEqual(vector.expect);
  });
});
