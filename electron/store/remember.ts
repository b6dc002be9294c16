import type { Database } from './database.ts';

/** Wraps a costly query, so that it repeats its latest answers until the data changes. */
export function remembering<Input extends unknown[], Answer>(
  query: (db: Database, ...input: Input) => Answer,
): (db: Database, ...input: Input) => Answer {
  const answersKept = 8;
  const memories = new WeakMap<Database, { revision: string; answers: Map<string, Answer> }>();
  return (db, ...input) => {
    const revision = db.revision();
    if (memories.get(db)?.revision !== revision) memories.set(db, { revision, answers: new Map() });
    const { answers } = memories.get(db)!;
    const key = JSON.stringify(input);
    if (!answers.has(key)) {
      if (answers.size === answersKept) answers.delete(answers.keys().next().value!);
      answers.set(key, query(db, ...input));
    }
    return answers.get(key)!;
  };
}
