import { limits } from '../../../contracts/limits.ts';
import type { Message } from '../../../contracts/message.ts';
import type { Contents, File } from '../contents.ts';
import { addQrCodes, addWriting } from '../pictures/read-picture.ts';
import { readPage, renderPage } from './pdf-page.ts';
import { collect, collectString, withDocument, type Pdfium } from './pdfium.ts';

const passwordsTried = 12;
/** A page with less text than this says what it has to say in a picture. */
const fewestCharacters = 100;
/** A lure has to be seen, so it opens the document; later pages are drawn only if they mention a code. */
const openingPages = 2;

async function readPages(pdfium: Pdfium, document: number, contents: Contents): Promise<void> {
  const count = pdfium._FPDF_GetPageCount(document);
  if (count > limits.pdfPages) contents.gaps.add(`it has more than ${limits.pdfPages} pages`);
  let hasWords = false;
  for (let index = 0; index < Math.min(count, limits.pdfPages); index++) {
    const page = pdfium._FPDF_LoadPage(document, index);
    if (!page) throw new Error('damaged page');
    const { text, links, launchesProgram, mayHoldCode } = readPage(pdfium, document, page);
    contents.addLabelled(text, links);
    if (launchesProgram) contents.traits.add('runs-on-open');
    const isDrawn = /\bQR|\bscan/i.test(text) || (mayHoldCode && index < openingPages);
    if (isDrawn && contents.spend('picturesSearched')) {
      const picture = renderPage(pdfium, page);
      if (!hasWords && text.length < fewestCharacters) addWriting(picture, contents);
      await addQrCodes(picture, contents);
    }
    hasWords ||= text.length >= fewestCharacters || contents.traits.has('picture-of-text');
    pdfium._FPDF_ClosePage(page);
  }
}

function readEmbeddedFiles(pdfium: Pdfium, document: number, contents: Contents): void {
  const count = pdfium._FPDFDoc_GetAttachmentCount(document);
  for (let index = 0; index < count && contents.spend('archiveEntries'); index++) {
    const file = pdfium._FPDFDoc_GetAttachment(document, index);
    const name = collectString(pdfium, 'utf16le', (pointer, length) =>
      pdfium._FPDFAttachment_GetName(file, pointer, length),
    );
    contents.entries.push(name);
    const size = collect(pdfium, 4, (written) =>
      pdfium._FPDFAttachment_GetFile(file, 0, 0, written),
    ).readUInt32LE();
    if (!contents.spend('expandedBytes', size)) return;
    const content = collect(pdfium, size + 4, (pointer) =>
      pdfium._FPDFAttachment_GetFile(file, pointer + 4, size, pointer),
    ).subarray(4);
    contents.files.push({ name, declaredType: '', content });
  }
}

/** What may be a password among the words of a short message: a run with a digit in it. */
function* offeredPasswords({ subject, body }: Message): Iterable<string> {
  const words = `${subject.shown} ${body.shown.slice(0, 5000)}`.match(/[^\s:="'“”«»()]+/g) ?? [];
  const offered = words
    .map((word) => word.replace(/[.,;]$/, ''))
    .filter((word) => /^(?=.*\d).{3,24}$/.test(word));
  yield* [...new Set(offered)].slice(0, passwordsTried);
}

export function readPdf({ content }: File, contents: Contents): Promise<void> {
  return withDocument(content, offeredPasswords(contents.carrier), async (opened) => {
    const { pdfium, document, isLocked } = opened;
    if (!document) return isLocked ? contents.locked() : contents.damaged();
    if (isLocked) contents.traits.add('password-given');
    if (pdfium._FPDFDoc_GetJavaScriptActionCount(document) > 0) contents.traits.add('script');
    await readPages(pdfium, document, contents);
    readEmbeddedFiles(pdfium, document, contents);
  });
}
