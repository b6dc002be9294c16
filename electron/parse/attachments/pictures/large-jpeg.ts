import type { Picture } from '../../../contracts/picture.ts';
import { renderPage } from '../documents/pdf-page.ts';
import { withDocument } from '../documents/pdfium.ts';
import { asBuffer } from '../true-type.ts';

/** PDFium would invert a JPEG of four inks, and pass over the lack of one that is cut short. */
function isOrdinary(jpeg: Buffer): boolean {
  const hasFourInks = ['ffc00014', 'ffc10014', 'ffc20014'].some((frame) =>
    jpeg.includes(frame, 'hex'),
  );
  const [lastScan, end] = ['ffda', 'ffd9'].map((marker) =>
    jpeg.lastIndexOf(marker, undefined, 'hex'),
  );
  return !hasFourInks && end! > lastScan!;
}

function asPdf(jpeg: Uint8Array, width: number, height: number): Buffer {
  const drawing = `${width} 0 0 ${height} 0 0 cm /Picture Do`;
  const opening = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents 4 0 R
  /Resources << /XObject << /Picture 5 0 R >> >> >> endobj
4 0 obj << /Length ${drawing.length} >> stream\n${drawing}\nendstream endobj
5 0 obj << /Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB
  /BitsPerComponent 8 /Filter /DCTDecode /Length ${jpeg.length} >> stream\n`;
  const closing = '\nendstream endobj\ntrailer << /Root 1 0 R >>\n';
  return Buffer.concat([Buffer.from(opening), jpeg, Buffer.from(closing)]);
}

/**
 * Draws a JPEG as the one page of a PDF, which takes about a third of the picture decoder's memory.
 * Gives nothing for an unusual file, or if the page stays blank, as for a damaged one.
 */
export async function drawLargeJpeg(
  jpeg: Uint8Array,
  { width, height }: Omit<Picture, 'pixels'>,
  mostPixels: number,
): Promise<Picture | undefined> {
  if (!isOrdinary(asBuffer(jpeg))) return undefined;
  return withDocument(asPdf(jpeg, width, height), [], ({ pdfium, document }) => {
    const page = pdfium._FPDF_LoadPage(document, 0);
    if (!page) return undefined;
    const picture = renderPage(pdfium, page, Math.min(mostPixels, width * height));
    pdfium._FPDF_ClosePage(page);
    return picture.pixels.some((brightness) => brightness < 255) ? picture : undefined;
  });
}
