// node scripts/check-formats.ts FOLDER: compares our readers with the values that other projects
// expect of their own test files. FOLDER holds those of mimekit, msgreader and partial-emlx-converter.
import assert from 'node:assert/strict';
import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { FieldsData } from '@kenjiuno/msgreader';
import { errorMessage } from '../electron/contracts/errors.ts';
import type { Message } from '../electron/contracts/message.ts';
import { rtfToHtml } from '../electron/parse/attachments/tnef/rtf.ts';
import { readHtml } from '../electron/parse/html/index.ts';
import { parseMessage } from '../electron/parse/index.ts';
import { findContainers } from '../electron/sources/index.ts';

const [root] = process.argv.slice(2);
if (!root) throw new Error('Give the folder of test files.');

async function read(path: string): Promise<Uint8Array[]> {
  const messages: Uint8Array[] = [];
  for await (const container of findContainers(path)) {
    for await (const found of container.messages(() => {})) {
      if ('problem' in found) throw new Error(found.problem);
      messages.push(found.bytes);
    }
  }
  return messages;
}

const readOne = async (path: string): Promise<Message> => parseMessage((await read(path))[0]!);
const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8').trimStart());
/** Version control has changed the line endings of some expected files. */
const comparable = (bytes: Uint8Array): string =>
  Buffer.from(bytes).toString('latin1').replaceAll('\r', '').trim();

function compareMsg(message: Message, expected: FieldsData): void {
  assert.equal(message.subject.shown, expected.subject?.trim() ?? '');
  const address = expected.senderSmtpAddress ?? expected.senderEmail ?? '';
  if (!expected.headers && /^[^/]+@/.test(address))
    assert.equal(message.from.address, address.toLowerCase());
  assert.equal(message.attachments.length, expected.attachments?.length);
  expected.attachments?.forEach(({ fileName, contentLength, innerMsgContentFields }, at) => {
    const { name, content } = message.attachments[at]!;
    if (innerMsgContentFields) compareMsg(parseMessage(content), innerMsgContentFields);
    else assert.deepEqual([name, content.length], [fileName ?? name, contentLength]);
  });
}

function compareRtf(message: Message, path: string): void {
  if (existsSync(path))
    assert.equal(message.body.shown, readHtml(rtfToHtml(readFileSync(path))).text);
}

const checks: Record<string, (path: string) => Promise<void>> = {
  async 'mimekit/mbox/*.mbox.txt'(path) {
    const [messages, offsets] = [await read(path), path.replace('mbox.txt', 'unix-offsets.json')];
    if (!existsSync(offsets))
      return assert.equal(messages.length, path.includes('unmunged') ? 2 : 3);
    const expected = readJson(offsets) as { beginOffset: number; endOffset: number }[];
    const file = readFileSync(path);
    const unescaped = expected.map(({ beginOffset, endOffset }) =>
      comparable(file.subarray(beginOffset, endOffset)).replace(/^>(>*From )/gm, '$1'),
    );
    assert.deepEqual(messages.map(comparable), unescaped);
  },
  async 'mimekit/tnef/*.tnef'(path) {
    const [message, folder] = [await readOne(path), path.replace(/\.tnef$/, '')];
    const names = readdirSync(folder).filter((name) => !name.startsWith('message.'));
    assert.deepEqual(
      Object.fromEntries(
        message.attachments.map(({ name, content }) => [name, comparable(content)]),
      ),
      Object.fromEntries(names.map((name) => [name, comparable(readFileSync(join(folder, name)))])),
    );
    compareRtf(message, join(folder, 'message.rtf'));
  },
  async 'msgreader/*.msg'(path) {
    const [message, expected] = [await readOne(path), path.replace(/msg$/, 'json')];
    if (existsSync(expected)) compareMsg(message, readJson(expected) as FieldsData);
    compareRtf(message, path.replace(/msg$/, 'rtf'));
  },
  async 'partial-emlx-converter/input/Messages/*.emlx'(path) {
    const message = await readOne(path);
    const converted = join(
      path,
      '../../../expected_results',
      `${/(\d+)[.a-z]+$/.exec(path)![1]}.eml`,
    );
    if (!existsSync(converted)) return assert.notEqual(message.body.shown, '');
    const essence = ({ body, attachments }: Message): string[] => [
      body.shown,
      ...attachments.map(({ content }) => comparable(content)),
    ];
    assert.deepEqual(essence(message), essence(await readOne(converted)));
  },
};

let [passed, failed] = [0, 0];
for (const [pattern, check] of Object.entries(checks)) {
  for (const path of globSync(join(root, pattern))) {
    try {
      await check(path);
      passed++;
    } catch (error) {
      failed++;
      console.log(`${relative(root, path)}: ${errorMessage(error).slice(0, 600)}`);
    }
  }
}
console.log(`${passed} files agree, ${failed} differ.`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
