import { useSearchParams } from 'wouter';

interface TableLessonAddress {
  /** The id of the finished hand whose lesson is shown in place of the board. */
  handId: string | null;
  open: (handId: string) => void;
  close: () => void;
}

/** The lesson is in the table's address, so that a reload keeps it and the back button leads to the board. */
export function useTableLesson(): TableLessonAddress {
  const [search, setSearch] = useSearchParams();
  const others = [...search].filter(([name]) => name !== 'lesson');
  return {
    handId: search.get('lesson'),
    open: (handId) => setSearch([...others, ['lesson', handId]]),
    close: () => setSearch(others, { replace: true }),
  };
}
