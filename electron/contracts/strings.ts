// Quicker ways through the strings of a message, for the code that every message runs.

/** `text.matchAll` copies its pattern at each call, which costs more than searching a short text. */
export function* allMatches(text: string, globalPattern: RegExp): Generator<RegExpExecArray> {
  for (let from = 0; ;) {
    globalPattern.lastIndex = from;
    const match = globalPattern.exec(text);
    if (!match) return;
    from = match.index + (match[0].length || 1);
    yield match;
  }
}

/** A slice keeps the whole of its text alive, so one that is kept for long is copied. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}

const keptUnits = new Uint16Array(1 << 15);
const keptBytes = Buffer.from(keptUnits.buffer);

/**
 * A text's code units, until the next call. A loop over a string has to tell its several inner forms
 * apart at each one.
 */
export function codeUnits(text: string): Uint16Array {
  const units = text.length <= keptUnits.length ? keptUnits : new Uint16Array(text.length);
  (units === keptUnits ? keptBytes : Buffer.from(units.buffer)).write(text, 'utf16le');
  return units;
}
