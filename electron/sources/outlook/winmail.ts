import type { Content } from '../format.ts';
import { readWhole, type Input } from '../input.ts';
import { filePart, writeMail } from '../mime-writer.ts';

export function tnefPart(tnef: Uint8Array): Buffer {
  return filePart({ name: 'winmail.dat', type: 'application/ms-tnef' }, tnef);
}

/** The parser unpacks TNEF wherever it finds it, so a bare file only needs a message around it. */
export async function readMessage(input: Input): Promise<Content> {
  return {
    bytes: writeMail({ headers: [], bodies: [tnefPart(await readWhole(input))], attachments: [] }),
  };
}

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes.writeUInt32LE(value, index * 4));
  return bytes;
}

/** A message-level attribute: its tag, length, data and checksum (MS-OXTNEF §2.1.3). */
function attribute(tag: number, data: Buffer): Buffer {
  let sum = 0;
  for (let at = 0; at < data.length; at++) sum += data[at]!;
  return Buffer.concat([Buffer.of(1), words(tag, data.length), data, Buffer.of(sum, sum >> 8)]);
}

/** An RTF body travels as TNEF, just as Outlook itself would send it. */
export function rtfAsTnef(compressedRtf: Uint8Array): Buffer {
  const [version, properties, rtfProperty] = [0x0008_9006, 0x0006_9003, 0x1009_0102];
  const { length } = compressedRtf;
  const list = Buffer.concat([
    words(1, rtfProperty, 1, length),
    compressedRtf,
    Buffer.alloc(-length & 3),
  ]);
  return Buffer.concat([
    Buffer.from('789f3e220100', 'hex'),
    attribute(version, words(0x1_0000)),
    attribute(properties, list),
  ]);
}
