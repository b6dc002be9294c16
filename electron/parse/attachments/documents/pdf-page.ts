import type { Picture } from '../../../contracts/picture.ts';
import { pagePixels } from '../pictures/picture.ts';
import { collect, collectString, type Pdfium } from './pdfium.ts';

export interface PdfPage {
  text: string;
  /** Each link's address, and the words under its rectangle. */
  links: { href: string; words: string }[];
  launchesProgram: boolean;
  /** Whether more is drawn than text, rules and a letterhead. */
  mayHoldCode: boolean;
}

const uriAction = 3;
const launchAction = 4;
const textObject = 1;
const pathObject = 2;
/** In points. */
const largerThanALogo = 72;
const segmentsOfACode = 200;
const grayBitmap = 1;
const white = 0xffffffff;
const withAnnotations = 1;
const longestLabel = 200;

function tidy(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/[\0-\x08\ufffe]/g, '')
    .trim();
}

function* linkHandles(pdfium: Pdfium, page: number): Generator<number> {
  for (let position = 0; ;) {
    const state = collect(pdfium, 8, (pointer) => {
      pdfium.HEAP32[pointer >> 2] = position;
      pdfium._FPDFLink_Enumerate(page, pointer, pointer + 4);
    });
    const link = state.readInt32LE(4);
    if (!link) return;
    position = state.readInt32LE(0);
    yield link;
  }
}

function wordsUnder(pdfium: Pdfium, textPage: number, link: number): string {
  const box = collect(pdfium, 16, (pointer) => pdfium._FPDFLink_GetAnnotRect(link, pointer));
  const sides = [0, 4, 8, 12].map((offset) => box.readFloatLE(offset));
  const words = collect(pdfium, longestLabel * 2, (pointer) =>
    pdfium._FPDFText_GetBoundedText(textPage, ...sides, pointer, longestLabel),
  );
  return tidy(words.toString('utf16le'));
}

function mayHoldCode(pdfium: Pdfium, page: number): boolean {
  let segments = 0;
  let pictures = 0;
  for (let index = pdfium._FPDFPage_CountObjects(page) - 1; index >= 0; index--) {
    const object = pdfium._FPDFPage_GetObject(page, index);
    const type = pdfium._FPDFPageObj_GetType(object);
    if (type === textObject) continue;
    if (type === pathObject) segments += pdfium._FPDFPath_CountSegments(object);
    else {
      const box = collect(pdfium, 16, (at) =>
        pdfium._FPDFPageObj_GetBounds(object, at, at + 4, at + 8, at + 12),
      );
      const [width, height] = [
        box.readFloatLE(8) - box.readFloatLE(0),
        box.readFloatLE(12) - box.readFloatLE(4),
      ];
      const isSquare = Math.abs(width - height) <= width * 0.1;
      // A code may also be cut into strips.
      if (isSquare || Math.min(width, height) >= largerThanALogo || ++pictures > 3) return true;
    }
    if (segments >= segmentsOfACode) return true;
  }
  return false;
}

export function readPage(pdfium: Pdfium, document: number, page: number): PdfPage {
  const textPage = pdfium._FPDFText_LoadPage(page);
  const length = Math.max(0, pdfium._FPDFText_CountChars(textPage));
  const text = collect(pdfium, (length + 1) * 2, (pointer) =>
    pdfium._FPDFText_GetText(textPage, 0, length, pointer),
  );
  const links: PdfPage['links'] = [];
  let launchesProgram = false;
  for (const link of linkHandles(pdfium, page)) {
    const action = pdfium._FPDFLink_GetAction(link);
    const type = pdfium._FPDFAction_GetType(action);
    launchesProgram ||= type === launchAction;
    if (type !== uriAction) continue;
    const href = collectString(pdfium, 'utf8', (pointer, size) =>
      pdfium._FPDFAction_GetURIPath(document, action, pointer, size),
    );
    links.push({ href, words: wordsUnder(pdfium, textPage, link) });
  }
  pdfium._FPDFText_ClosePage(textPage);
  return {
    text: tidy(text.toString('utf16le')),
    links,
    launchesProgram,
    mayHoldCode: mayHoldCode(pdfium, page),
  };
}

export function renderPage(pdfium: Pdfium, page: number, area = pagePixels): Picture {
  const shape = pdfium._FPDF_GetPageWidth(page) / pdfium._FPDF_GetPageHeight(page) || 1;
  const aspect = Math.min(20, Math.max(0.05, shape));
  const width = Math.round(Math.sqrt(area * aspect));
  const height = Math.round(width / aspect);
  const pixels = collect(pdfium, width * height, (pointer) => {
    const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, grayBitmap, pointer, width);
    pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, width, height, white);
    pdfium._FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, withAnnotations);
    pdfium._FPDFBitmap_Destroy(bitmap);
  });
  return { width, height, pixels };
}
