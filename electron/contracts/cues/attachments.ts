import type { CueDefinition } from '../cue.ts';

export const attachmentCues = {
  'attachment-executable': {
    title: 'Program attached',
    lesson: 'Documents never need to be programs: check the last part of a file’s name.',
    prior: 5,
    kind: 'malware',
  },
  'attachment-packed-program': {
    title: 'Program packed inside',
    lesson: 'An archive that holds a program in place of a document was packed to pass filters.',
    prior: 5,
    kind: 'malware',
  },
  'attachment-disguised-name': {
    title: 'Disguised file name',
    lesson: 'Only the very last ending of a name says what a file is: “bill.pdf.exe” is a program.',
    prior: 3,
  },
  'attachment-false-type': {
    title: 'Not what its name says',
    lesson: 'If a document asks to be run, unpacked or opened in a browser, it is no document.',
    prior: 2,
    kind: 'malware',
  },
  'attachment-risky-container': {
    title: 'Disk image or notebook',
    lesson: 'Disk images and OneNote files can start programs, and no bill or order needs one.',
    prior: 3,
    kind: 'malware',
  },
  'attachment-macro': {
    title: 'Document with macros',
    lesson: 'Never choose “Enable content” for a document that arrived by mail.',
    prior: 3,
    kind: 'malware',
  },
  'attachment-runs-on-open': {
    title: 'Document that runs something',
    lesson: 'If a document asks to update links or to start a program, refuse and close it.',
    prior: 4,
    kind: 'malware',
  },
  'attachment-password-given': {
    title: 'Locked file with its password',
    lesson: 'A password sent beside its file keeps out nobody but the virus scanner.',
    prior: 3,
  },
  'attachment-web-page': {
    title: 'Web page attached',
    lesson: 'An attached web page opens with no address bar worth checking.',
    prior: 1,
  },
  'attachment-page-as-paperwork': {
    title: 'Web page named like paperwork',
    lesson: 'Invoices, scans and voice messages never come as .html files.',
    prior: 2.5,
    kind: 'credential-theft',
  },
  'attachment-password-form': {
    title: 'Sign-in form attached',
    lesson: 'Never type a password or card number into a file that came by mail.',
    prior: 5,
    kind: 'credential-theft',
  },
  'attachment-scripted-picture': {
    title: 'Picture that runs code',
    lesson: 'A file ending in .svg opens in the browser and can do whatever a web page can.',
    prior: 4,
    kind: 'credential-theft',
  },
  'attachment-hidden-script': {
    title: 'Scrambled code',
    lesson: 'An attached page that unscrambles itself is hiding from mail filters.',
    prior: 4,
    kind: 'credential-theft',
  },
  'attachment-redirect': {
    title: 'File that jumps to a site',
    lesson: 'If opening a file lands you on a website, close it: the file was a link in disguise.',
    prior: 3.5,
    kind: 'credential-theft',
  },
  'attachment-smuggled-file': {
    title: 'File smuggled in a page',
    lesson: 'If an attached page starts a download by itself, delete what it saved.',
    prior: 5,
    kind: 'malware',
  },
  'attachment-only-a-link': {
    title: 'Document that is only a link',
    lesson: 'A real document holds its contents; it does not send you elsewhere to see them.',
    prior: 2.5,
    kind: 'credential-theft',
  },
  'qr-code-elsewhere': {
    title: 'QR code to another site',
    lesson: 'A QR code is a link that you cannot read: check the address that your phone shows.',
    prior: 0.5,
  },
  'qr-code-sign-in': {
    title: 'QR code for account business',
    lesson:
      'A code to scan for a password, signature or payslip moves you to a less guarded phone.',
    prior: 4,
    kind: 'credential-theft',
  },
  'picture-is-message': {
    title: 'Message written in a picture',
    lesson: 'Real senders write text; a letter sent as a picture is hiding from filters.',
    prior: 1.5,
  },
  'invitation-with-demand': {
    title: 'Alarm sent as an invitation',
    lesson: 'Bills and account warnings never come as meetings: anyone can put one in a calendar.',
    prior: 3,
  },
} satisfies Record<string, CueDefinition>;
