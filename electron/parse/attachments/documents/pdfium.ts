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
const mostBytesKept = 64 << 20;
/** A password is needed, or an unknown kind of protection. */
const lockErrors = [4, 5];

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const { PDFiumModule } = await import('@hyzyla/pdfium');
  const pdfium = (await PDFiumModule({})) as Pdfium;
  pdfium._FPDF_InitLibrary();
  return pdfium;
}

export interface Opened {
  pdfium: Pdfium;
  /** Zero if the file could not be opened. */
  document: number;
  isLocked: boolean;
}

function open(pdfium: Pdfium, file: number, length: number, password: string): number {
  const bytes = Buffer.from(`${password}\0`);
  let document = 0;
  collect(pdfium, bytes.length, (pointer) => {
    pdfium.HEAPU8.set(bytes, pointer);
    document = pdfium._FPDF_LoadMemDocument(file, length, pointer);
  });
  return document;
}

/** Lends `use` an open PDF. The passwords are asked for only if it is locked. */
export async function withDocument<Result>(
  content: Uint8Array,
  passwords: Iterable<string>,
  use: (opened: Opened) => Result | Promise<Result>,
): Promise<Result> {
  try {
    const pdfium = await (loading ??= load());
    const file = pdfium.wasmExports.malloc(content.length);
    pdfium.HEAPU8.set(content, file);
    let document = open(pdfium, file, content.length, '');
    const isLocked = !document && lockErrors.includes(pdfium._FPDF_GetLastError());
    for (const password of isLocked ? passwords : []) {
      document ||= open(pdfium, file, content.length, password);
    }
    const result = await use({ pdfium, document, isLocked });
    if (document) pdfium._FPDF_CloseDocument(document);
    pdfium.wasmExports.free(file);
    if (pdfium.HEAPU8.length > mostBytesKept) loading = undefined;
    return result;
  } catch (error) {
    // After a crash the module's memory cannot be trusted, so the next file gets a new one.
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
