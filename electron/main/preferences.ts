import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';
import { themes } from '../contracts/api/desktop.ts';

const pixels = v.pipe(v.number(), v.integer());
const schema = v.partial(
  v.object({
    theme: v.picklist(themes),
    bounds: v.object({ x: pixels, y: pixels, width: pixels, height: pixels }),
    maximised: v.boolean(),
    tray: v.boolean(),
  }),
);
type Preferences = v.InferOutput<typeof schema>;

const file = (): string => join(app.getPath('userData'), 'window.json');

/** A missing or damaged file costs only the window's position and theme. */
export function readPreferences(): Preferences {
  try {
    return v.parse(schema, JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    return {};
  }
}

export function savePreferences(changes: Preferences): void {
  try {
    writeFileSync(file(), JSON.stringify({ ...readPreferences(), ...changes }), { mode: 0o600 });
  } catch (error) {
    // A full disk must not stop the window from closing.
    console.error(error);
  }
}
