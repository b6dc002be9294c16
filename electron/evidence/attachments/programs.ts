import type { Cue } from '../../contracts/cue.ts';
import { attachmentCue, isProject, type Examined } from './examined.ts';
import {
  ending,
  isDisguisedName,
  isDocumentName,
  isProgramName,
  isTrapName,
  quoteName,
} from './file-names.ts';

const programTypes: Record<string, string> = {
  'application/x-msdownload': 'a Windows program',
  'application/x-ms-shortcut': 'a Windows shortcut',
};
const containerTypes: Record<string, string> = {
  'application/x-iso9660-image': 'a disk image',
  'application/onenote': 'a OneNote notebook',
};
const containerEnding = /^(?:iso|vhdx?|one)$/;

const givenPassword =
  /(?:\b(?:pass(?:word|code|wort)?|pwd|kennwort|mot de passe|contrase[nñ]a|clave|senha|wachtwoord)\b|パスワード|密码)[^\n.:：=]{0,40}?(?:[:：=]|\b(?:is|ist|lautet|est|es)\b|[éè] |は)\s{0,4}["'“«]?(?=[^\s\d]{0,20}\d)\S{3,24}/u;

function* byName(examined: Examined): Generator<Cue> {
  const { attachment, inspection, title } = examined;
  const program = programTypes[inspection.trueType];
  if (program ?? isProgramName(attachment.name)) {
    const what = program ?? `a .${ending(attachment.name)} file`;
    const reason = `${title} is ${what}, which can take over the computer when opened.`;
    yield attachmentCue(examined, 'attachment-executable', reason);
  }
  const disguised = [attachment.name, ...inspection.entries].find(isDisguisedName);
  if (disguised) {
    const reason = `${quoteName(disguised)} is named to look like a document, but is a .${ending(disguised)} file.`;
    yield attachmentCue(examined, 'attachment-disguised-name', reason);
  }
  const container =
    containerTypes[inspection.trueType] ??
    (containerEnding.test(ending(attachment.name)) ? `a .${ending(attachment.name)} file` : '');
  if (container) {
    const reason = `${title} is ${container}, a kind of file used to carry programs past filters.`;
    yield attachmentCue(examined, 'attachment-risky-container', reason);
  }
  // Banks and shops export web pages named .xls or .doc, so only a false PDF counts among pages.
  const falsePdf = ending(attachment.name) === 'pdf' && inspection.trueType === 'text/html';
  const really = program ?? (falsePdf ? 'a web page' : container);
  if (really && isDocumentName(attachment.name)) {
    yield attachmentCue(examined, 'attachment-false-type', `${title} is really ${really}.`);
  }
}

function* byContents(examined: Examined): Generator<Cue> {
  const { message, inspection, title } = examined;
  const { entries, traits, trueType } = inspection;
  const packed = entries.find(isProject(inspection) ? isTrapName : isProgramName);
  if (packed ?? (traits.includes('program') && !isProject(inspection))) {
    const reason = `${title} holds a program${packed ? `, ${quoteName(packed)}` : ''}.`;
    yield attachmentCue(examined, 'attachment-packed-program', reason);
  }
  if (traits.includes('macro')) {
    const reason = `${title} has macros, which can run any program once allowed.`;
    yield attachmentCue(examined, 'attachment-macro', reason);
  }
  if (traits.includes('runs-on-open')) {
    const reason = `${title} is set up to start a program or to load code from elsewhere.`;
    yield attachmentCue(examined, 'attachment-runs-on-open', reason);
  }
  // A PDF is tried with the message's words, so a bank's example of a password does not count.
  const isGiven =
    traits.includes('encrypted') && trueType !== 'application/pdf'
      ? givenPassword.test(`${message.subject.folded}\n${message.body.folded}`)
      : traits.includes('password-given');
  if (isGiven) {
    const reason = `${title} is locked against scanners, and the message gives its password.`;
    yield attachmentCue(examined, 'attachment-password-given', reason);
  }
}

export function programCues(examined: Examined): Cue[] {
  return [...byName(examined), ...byContents(examined)];
}
