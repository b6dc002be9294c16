const slots = 1024;
const longestKept = 12;
const known: string[] = Array.from({ length: slots }, () => '');

function spells(name: string, html: string, start: number): boolean {
  for (let at = 0; at < name.length; at++) {
    const code = html.charCodeAt(start + at);
    if ((code >= 0x41 && code <= 0x5a ? code | 0x20 : code) !== name.charCodeAt(at)) return false;
  }
  return true;
}

/** A tag's or attribute's name in lower case. A repeated name is the same string, hashed only once. */
export function nameAt(html: string, start: number, end: number): string {
  if (end - start > longestKept) return html.slice(start, end).toLowerCase();
  let hash = 0;
  for (let at = start; at < end; at++) hash = (hash * 37 + (html.charCodeAt(at) | 0x20)) | 0;
  const slot = hash & (slots - 1);
  const name = known[slot]!;
  if (name.length === end - start && spells(name, html, start)) return name;
  // As an object's key, it becomes the engine's one copy, which is compared by address.
  return (known[slot] = Object.keys({ [html.slice(start, end).toLowerCase()]: 0 })[0]!);
}
