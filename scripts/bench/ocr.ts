// Usage: node scripts/bench/ocr.ts FOLDER…
// Draws the first page of each PDF in labelled mail, reads it by OCR, and compares that with its own text.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { loadOcr } from '../../electron/classify/ocr/index.ts';
import type { Picture } from '../../electron/contracts/picture.ts';
import { resourcesFolder } from '../../electron/engine/paths.ts';
import { readPage, renderPage } from '../../electron/parse/attachments/documents/pdf-page.ts';
import { withDocument } from '../../electron/parse/attachments/documents/pdfium.ts';
import { trueType } from '../../electron/parse/attachments/true-type.ts';
import { parseMessage } from '../../electron/parse/index.ts';
import { readLabelled } from '../../electron/sources/labelled.ts';
import { median, printHeader, printRow } from './command.ts';

interface Page {
  words: string[];
  picture: Picture;
}

const fewestWords = 30;

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[a-z\d]{2,}/g) ?? [];
}

function firstPage(pdf: Uint8Array): Promise<Page | undefined> {
  return withDocument(pdf, [], ({ pdfium, document }) => {
    const page = document && pdfium._FPDF_LoadPage(document, 0);
    if (!page) return undefined;
    const words = wordsOf(readPage(pdfium, document, page).text);
    const picture = renderPage(pdfium, page);
    pdfium._FPDF_ClosePage(page);
    return words.length >= fewestWords ? { words, picture } : undefined;
  });
}

async function pagesIn(folder: string): Promise<Page[]> {
  const pages = new Map<string, Page>();
  for await (const found of readLabelled(folder)) {
    for (const { content } of 'bytes' in found ? parseMessage(found.bytes).attachments : []) {
      const page = trueType(content, '', '') === 'application/pdf' && (await firstPage(content));
      if (page) pages.set(hash('sha256', page.words.join()), page);
    }
  }
  return [...pages.values()];
}

const read = await loadOcr(join(resourcesFolder, 'ocr'));
printHeader('Mail', 'Pages', 'Words read right, %', 'Median page, %', 'Median ms');
for (const folder of process.argv.slice(2)) {
  const shares: number[] = [];
  const times: number[] = [];
  for (const { words, picture } of await pagesIn(folder)) {
    const started = performance.now();
    const seen = new Set(wordsOf(await read(picture)));
    times.push(performance.now() - started);
    shares.push((100 * words.filter((word) => seen.has(word)).length) / words.length);
  }
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const figures = [mean, median(shares), median(times)].map((figure) => figure.toFixed(1));
  printRow(folder, `${shares.length}`, ...figures);
}
