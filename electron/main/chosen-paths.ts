import { UserError } from '../contracts/errors.ts';

const pathField = /^(paths?|out)$|Paths?$/;

/** Scanning only reads, and dropped files can reach it in no other way than through the page. */
const mayNameAnyPath = new Set(['scan.start']);

/** The paths that the user picked in a native dialog: the only ones that the page may name. */
export class ChosenPaths {
  readonly #paths = new Set<unknown>();

  add(...paths: string[]): void {
    for (const path of paths) this.#paths.add(path);
  }

  check(request: string, input: object): void {
    if (mayNameAnyPath.has(request)) return;
    const named: unknown[] = Object.entries(input)
      .filter(([field]) => pathField.test(field))
      .flatMap(([, value]) => value ?? []);
    if (!named.every((path) => this.#paths.has(path))) {
      throw new UserError('That file was not chosen in a dialog.');
    }
  }
}
