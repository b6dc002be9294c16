import { PersonalLayer, profileOf, sketchOf, sketchSearch } from '../../classify/personal/index.ts';
import type { Lesson } from '../../contracts/learning.ts';
import { readAnalysis } from '../../store/analyses.ts';
import {
  addLesson,
  closeLearning,
  findTeachable,
  hasUnlearned,
  lessonsRevision,
  readLessons,
} from '../../store/lessons.ts';
import { findUnsketched, makeProvisional, readSketches, saveSketch } from '../../store/sketches.ts';
import type { Core } from '../core.ts';
import { inTurns } from '../turns.ts';

const lessonsKept = 2000;
/** Marking a whole folder must not crowd out the corrections made one by one. */
const lessonsAtOnce = 200;

function missingFrom(lessons: Lesson[], others: Lesson[]): Lesson[] {
  const labels = new Map(others.map(({ sha256, label }) => [sha256, label]));
  return lessons.filter(({ sha256, label }) => labels.get(sha256) !== label);
}

/** Keeps the lessons in step with the user's decisions, and stored verdicts in step with the lessons. */
export class Learner {
  readonly #core: Core;
  #lessons: Lesson[] = [];
  #layer = new PersonalLayer([]);
  #revision: string | undefined;
  #sketching: Promise<unknown> = Promise.resolve();

  constructor(core: Core) {
    this.#core = core;
  }

  /** As the database has it at this moment, whichever process wrote it. */
  get layer(): PersonalLayer {
    this.#refresh();
    return this.#layer;
  }

  async catchUp(): Promise<void> {
    if (hasUnlearned(this.#core.db)) await this.revise(() => this.#learnDecisions());
  }

  /** Makes a change, and in the same transaction unsettles the verdicts that it may alter. */
  async revise(change: () => void): Promise<void> {
    const { db } = this.#core;
    const sketchRest = (): Promise<unknown> => this.#sketchRest();
    await (this.#sketching = this.#sketching.then(sketchRest, sketchRest));
    if (this.#core.closed) return;
    db.transaction(() => {
      this.#refresh();
      const before = this.#lessons;
      change();
      closeLearning(db, lessonsKept);
      this.#refresh();
      const changed = [
        ...missingFrom(this.#lessons, before),
        ...missingFrom(before, this.#lessons),
      ];
      if (changed.length === 0) return;
      const search = sketchSearch(changed);
      for (const { ids, sketches } of readSketches(db)) {
        makeProvisional(
          db,
          search(sketches).map((position) => ids[position]!),
        );
      }
      makeProvisional(db, findUnsketched(db));
    });
  }

  #refresh(): void {
    const revision = lessonsRevision(this.#core.db);
    if (revision === this.#revision) return;
    this.#lessons = readLessons(this.#core.db);
    this.#layer = new PersonalLayer(this.#lessons);
    this.#revision = revision;
  }

  #learnDecisions(): void {
    const { db } = this.#core;
    for (const { id, sha256, label } of findTeachable(db, lessonsAtOnce)) {
      const analysis = readAnalysis(db, id)!;
      addLesson(db, { sha256, label, profile: profileOf(analysis) }, analysis.summary);
    }
  }

  /** The window sketches mail as it indexes it; the command line leaves that to the first correction. */
  async #sketchRest(): Promise<void> {
    const core = this.#core;
    if (core.closed) return;
    await inTurns(core, findUnsketched(core.db), {
      work(id) {
        const analysis = readAnalysis(core.db, id);
        if (analysis) saveSketch(core.db, id, sketchOf(profileOf(analysis)));
      },
    });
  }
}
