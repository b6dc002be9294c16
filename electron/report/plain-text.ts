/** Characters that command a terminal or reorder the text around them. Tabs and line ends stay. */
const controls = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Spells control characters out as `\u001b`, so that hostile text shows them and cannot use them. */
export function showControls(text: string): string {
  return text.replace(controls, escapeCharacter);
}

/** JSON that is safe to print: it parses to the same value, and holds no raw control character. */
export function printableJson(value: unknown): string {
  return showControls(JSON.stringify(value));
}
