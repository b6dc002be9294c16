import { UserError } from '../contracts/errors.ts';

const pathField = /^(paths?|out)$|Paths?$/;

/** Scanning only reads, and dropped files can reach it in no other way than through the page. */
const mayNameAnyPath = new Set(['scan.start']);

/** The paths that the user picked in a native dialog: the only ones that the page may name. */
export class ChosenPaths {
  readonly #opened = new Set<unknown>();
  readonly #destinations = new Set<unknown>();

  /** Only a destination may be named as `out`: a file chosen for reading is never written over. */
  add(paths: string[], { destination = false } = {}): void {
    for (const path of paths) (destination ? this.#destinations : this.#opened).add(path);
  }

  check(request: string, input: object): void {
    if (mayNameAnyPath.has(request)) return;
    for (const [field, value] of Object.entries(input)) {
      if (!pathField.test(field)) continue;
      const allowed = (path: unknown): boolean =>
        this.#destinations.has(path) || (field !== 'out' && this.#opened.has(path));
      if (![value ?? []].flat().every(allowed)) {
        throw new UserError('That file was not chosen in a dialog.');
      }
    }
  }
}
