import type { PDFiumModule } from '@hyzyla/pdfium';
import { asBuffer } from '../true-type.ts';

/** The library declares only the calls that its own wrapper makes, which reads no links. */
type UndeclaredCall =
  | '_FPDFLink_Enumerate'
  | '_FPDFLink_GetAction'
  | '_FPDFLink_GetAnnotRect'
  | '_FPDFAction_GetType'
  | '_FPDFAction_GetURIPath'
  | '_FPDFPageObj_GetBounds'
  | '_FPDFPath_CountSegments'
  | '_FPDFText_GetBoundedText'
  | '_FPDFDoc_GetJavaScriptActionCount'
  | '_FPDFDoc_GetAttachmentCount'
  | '_FPDFDoc_GetAttachment'
  | '_FPDFAttachment_GetName'
  | '_FPDFAttachment_GetFile';

export type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> &
  Record<UndeclaredCall, (...values: number[]) => number> & { _FPDF_InitLibrary(): void };

/** WebAssembly never gives memory back. */
const mostBytesKept = 48 << 20;

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const { PDFiumModule } = await import('@hyzyla/pdfium');
  const pdfium = (await PDFiumModule({})) as Pdfium;
  pdfium._FPDF_InitLibrary();
  return pdfium;
}

/** After a crash the module's memory cannot be trusted, so the next file gets a new one. */
export async function withPdfium(use: (pdfium: Pdfium) => Promise<void>): Promise<void> {
  try {
    const pdfium = await (loading ??= load());
    await use(pdfium);
    if (pdfium.HEAPU8.length > mostBytesKept) loading = undefined;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** Lends `fill` some of the module's memory, and returns a copy of what it left there. */
export function collect(pdfium: Pdfium, bytes: number, fill: (pointer: number) => void): Buffer {
  const pointer = pdfium.wasmExports.malloc(bytes + 1);
  if (!pointer) throw new RangeError('PDFium is out of memory');
  pdfium.HEAPU8.fill(0, pointer, pointer + bytes);
  fill(pointer);
  const filled = asBuffer(pdfium.HEAPU8.slice(pointer, pointer + bytes));
  pdfium.wasmExports.free(pointer);
  return filled;
}

/** For calls that report the length they need, in bytes with the terminator, when given no buffer. */
export function collectString(
  pdfium: Pdfium,
  encoding: 'utf8' | 'utf16le',
  call: (pointer: number, length: number) => number,
): string {
  const length = call(0, 0);
  return collect(pdfium, length, (pointer) => call(pointer, length))
    .toString(encoding)
    .replace(/\0+$/, '');
}
