/** Endings that Windows or macOS runs on a double click, and that nobody mails on purpose. */
const trapEndings = `appref-ms application chm cpl hta iqy jse library-ms lnk msc pif scf scr
  search-ms settingcontent-ms slk vbe wsf wsh xll`;
/** Endings that run too, but that a folder of software also holds. */
const softwareEndings = `apk appx bat cmd command exe jar js msi msix msp ps1 reg vbs`;

const traps = new Set(trapEndings.split(/\s+/));
const programs = new Set([...traps, ...softwareEndings.split(/\s+/)]);
const documentEnding = /^(?:pdf|docx?|xlsx?|pptx?|rtf|txt|jpe?g|png|gif|mp[34]|wav)$/;
const pageEnding = /^(?:[sx]?html?|svg)$/;
const directionOverride = /[\u202d\u202e]/;

/** Windows ignores dots and spaces at the end of a name. */
function parts(name: string): string[] {
  const all = name
    .toLowerCase()
    .split('.')
    .map((part) => part.trim());
  return all.slice(0, all.findLastIndex((part) => part !== '') + 1);
}

export function ending(name: string): string {
  return parts(name).slice(1).at(-1) ?? '';
}

export function isProgramName(name: string): boolean {
  return programs.has(ending(name));
}

export function isTrapName(name: string): boolean {
  return traps.has(ending(name));
}

export function isDocumentName(name: string): boolean {
  return documentEnding.test(ending(name));
}

/** A program or a page whose name is made to read as a document's. */
export function isDisguisedName(name: string): boolean {
  if (directionOverride.test(name)) return true;
  if (!isProgramName(name) && !pageEnding.test(ending(name))) return false;
  const before = parts(name).slice(1).at(-2) ?? '';
  return documentEnding.test(/^[a-z0-9]*/.exec(before)![0]);
}

/** The name in quotation marks, in its real order. */
export function quoteName(name: string): string {
  return `“${name
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .slice(-120)}”`;
}
