import { UserError } from '../../contracts/errors.ts';
import { mapiType, type MapiValue } from '../../contracts/mapi.ts';
import type { Content } from '../format.ts';
import { readWhole, type Input } from '../input.ts';
import { readCompoundFile, type Storage } from './compound-file.ts';
import type { MapiMessage, Properties } from './mapi-message.ts';
import { mapiToMime } from './mapi-to-mime.ts';

const propertyList = '__properties_version1.0';
const streamTypes: number[] = [mapiType.unicode, mapiType.ansi, mapiType.binary];
/** What comes before the 16-byte entries of a property list (MS-OXMSG §2.4.1). */
const listHeaderBytes = { top: 32, attached: 24, part: 8 };

function streamName(id: number, type: number): string {
  return `__substg1.0_${(id * 0x10000 + type).toString(16).padStart(8, '0')}`;
}

function readProperties({ streams }: Storage, headerBytes: number): Properties {
  const list = streams.get(propertyList)?.() ?? Buffer.alloc(0);
  const fixed = new Map<number, MapiValue>();
  for (let at = headerBytes; at + 16 <= list.length; at += 16) {
    const type = list.readUInt16LE(at);
    if (streamTypes.includes(type) || type === mapiType.object) continue;
    fixed.set(list.readUInt16LE(at + 2), { type, bytes: list.subarray(at + 8, at + 16) });
  }
  return (id) => {
    for (const type of streamTypes) {
      const read = streams.get(streamName(id, type));
      if (read) return { type, bytes: read() };
    }
    return fixed.get(id);
  };
}

function toMessage(storage: Storage, headerBytes: number): MapiMessage {
  const children = (prefix: string): Storage[] =>
    [...storage.storages.keys()]
      .filter((name) => name.startsWith(prefix))
      .sort()
      .map((name) => storage.storages.get(name)!);
  return {
    properties: readProperties(storage, headerBytes),
    recipients: () =>
      children('__recip_').map((child) => readProperties(child, listHeaderBytes.part)),
    attachments: () =>
      children('__attach_').map((child) => () => {
        const inner = child.storages.get('__substg1.0_3701000d');
        return {
          properties: readProperties(child, listHeaderBytes.part),
          ...(inner?.streams.has(propertyList) && {
            message: toMessage(inner, listHeaderBytes.attached),
          }),
        };
      }),
  };
}

export function convertMsg(file: Buffer): Content {
  const root = readCompoundFile(file);
  if (!root.streams.has(propertyList)) throw new UserError('It is not an Outlook message.');
  return mapiToMime(toMessage(root, listHeaderBytes.top));
}

export async function readMessage(input: Input): Promise<Content> {
  return convertMsg(await readWhole(input));
}
