/** Small, real files for sample and test mail. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { crc32, deflateRawSync } from 'node:zlib';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import photon from '@silvia-odwyer/photon-node';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

const writerPath = createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm');
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(readFileSync(writerPath)).buffer } });

export interface Page {
  heading?: string;
  lines?: string[];
  /** The contents of a QR code, drawn below the lines. */
  code?: string;
  button?: { label: string; href: string };
  /** A picture that fills the page, as a scanner makes it. */
  scanOf?: Page;
}

const width = 595;
const height = 420;

export async function qrPicture(contents: string): Promise<Buffer> {
  const { image } = await writeBarcode(contents, { format: 'QRCode', scale: 5 });
  return Buffer.from(await image!.arrayBuffer());
}

async function drawCode(contents: string, top: number): Promise<string> {
  const { symbol } = await writeBarcode(contents, { format: 'QRCode' });
  const squares = [...symbol.data].flatMap((brightness, at) => {
    const [column, row] = [at % symbol.width, Math.floor(at / symbol.width)];
    return brightness < 128 ? [`${column} ${-row} 1 -1 re`] : [];
  });
  return `q 3 0 0 3 50 ${top} cm ${squares.join(' ')} f Q`;
}

function write(text: string, font: string, y: number): string {
  return `BT ${font} Tf 50 ${y} Td (${text.replace(/[\\()]/g, '\\$&')}) Tj ET`;
}

function stream(dictionary: string, latin1: string): string {
  return `<< ${dictionary} /Length ${latin1.length} >>\nstream\n${latin1}\nendstream`;
}

export async function pdf({ heading, lines = [], code, button, scanOf }: Page): Promise<Buffer> {
  const codeTop = height - 100 - lines.length * 18;
  const below = codeTop + (code ? -120 : 10);
  const drawing = lines.map((line, index) => write(line, '/Plain 12', height - 85 - index * 18));
  if (heading) drawing.unshift(write(heading, '/Bold 19', height - 55));
  if (code) drawing.push(await drawCode(code, codeTop));
  if (button?.label) drawing.push(write(button.label, '/Bold 14', below - 25));
  if (scanOf) drawing.push(`q ${width} 0 0 ${height} 0 0 cm /Scan Do Q`);
  const link = button
    ? `<< /Subtype /Link /Rect [45 ${below - 35} 400 ${below - 8}] /Border [0 0 0] /A << /S /URI /URI (${button.href}) >> >>`
    : '';
  const font = (name: string): string =>
    `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
  const fonts = `/Font << /Plain ${font('Helvetica')} /Bold ${font('Helvetica-Bold')} >>`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents 4 0 R /Annots [${link}] /Resources << ${fonts} ${scanOf ? '/XObject << /Scan 5 0 R >>' : ''} >> >>`,
    stream('', drawing.join('\n')),
  ];
  if (scanOf) {
    const image = `/Subtype /Image /Width ${width * 2} /Height ${height * 2} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`;
    objects.push(stream(image, (await picture(scanOf, 'jpeg')).toString('latin1')));
  }
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}

let library: PDFiumLibrary | undefined;

/** A screenshot of the page. */
export async function picture(
  page: Page,
  format: 'png' | 'jpeg' = 'png',
  scale = 2,
): Promise<Buffer> {
  library ??= await PDFiumLibrary.init();
  const document = await library.loadDocument(await pdf(page));
  const bitmap = await document.getPage(0).render({ scale });
  document.destroy();
  const image = new photon.PhotonImage(bitmap.data, bitmap.width, bitmap.height);
  const file = Buffer.from(format === 'png' ? image.get_bytes() : image.get_bytes_jpeg(50));
  image.free();
  return file;
}

function littleEndian(...fields: [value: number, bytes: number][]): Buffer {
  const parts = fields.map(([value, bytes]) => {
    const part = Buffer.alloc(bytes);
    part.writeUIntLE(value, 0, bytes);
    return part;
  });
  return Buffer.concat(parts);
}

/** `locked` only marks the members as encrypted, which is all that a reader without the password sees. */
export function zip(members: Record<string, string | Buffer>, { locked = false } = {}): Buffer {
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(members)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const header = littleEndian(
      [20, 2],
      [locked ? 0x801 : 0x800, 2],
      [8, 2],
      [0x5d810000, 4],
      [crc32(bytes), 4],
      [packed.length, 4],
      [bytes.length, 4],
      [name.length, 2],
      [0, 2],
    );
    const file = Buffer.concat([Buffer.from('PK\x03\x04'), header, name, packed]);
    const place = littleEndian([0, 6], [0, 4], [offset, 4]);
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\0'), header, place, name]));
    files.push(file);
    offset += file.length;
  }
  const listing = Buffer.concat(directory);
  const end = littleEndian(
    [0, 4],
    [files.length, 2],
    [files.length, 2],
    [listing.length, 4],
    [offset, 4],
    [0, 2],
  );
  return Buffer.concat([...files, listing, Buffer.from('PK\x05\x06'), end]);
}
