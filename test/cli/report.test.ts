import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { Parser } from 'htmlparser2';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compose } from '../../scripts/sample/compose.ts';
import { zip } from '../../scripts/sample/files.ts';
import { genuine } from '../../scripts/sample/genuine.ts';
import { phishing } from '../../scripts/sample/phishing.ts';
import { command } from '../support/engine.ts';
import { hostileMail, hostileSubjects } from '../support/hostile.ts';

const folder = mkdtempSync(join(tmpdir(), 'lurelight-report-'));
const cwd = join(folder, 'deep/inside/here');
const controls = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]/;
const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string | Buffer) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content);
}

function lurelight(...args: string[]) {
  const env = { ...process.env, LURELIGHT_HOME: join(folder, 'home') };
  const result = spawnSync(process.execPath, [command, ...args], { cwd, env, encoding: 'utf8' });
  expect(result.stdout + result.stderr).not.toMatch(controls);
  return result;
}

describe('report, on hostile mail', () => {
  const report = (out: string, ...more: string[]) =>
    lurelight('report', '--db', 'a.db', '--out', out, ...more);

  beforeAll(async () => {
    const names = ['=cmd.eml', '<b>.eml', '\x1b[2J.eml', 'plain.eml'];
    (await hostileMail('http://lure.invalid')).forEach((mail, index) =>
      write(`mail/${names[index]}`, mail),
    );
    const { status, stdout } = lurelight('scan', 'mail', '--db', 'a.db');
    expect([status, stdout]).toEqual([0, expect.stringContaining('\\u001b')]);
  });

  it('keeps subjects, names and file names as text in the page', () => {
    expect(report('a.html').status).toBe(0);
    const [tags, attributes] = [new Set<string>(), new Set<string>()];
    let text = '';
    new Parser({
      onopentagname: (name) => tags.add(name),
      onattribute: (name) => attributes.add(name),
      ontext: (run) => (text += run),
    }).end(read('a.html'));
    expect(
      [...tags].filter((tag) => /^(a|base|form|iframe|img|link|object|script|video)$/.test(tag)),
    ).toEqual([]);
    expect([...attributes].filter((name) => /^on|src|href/.test(name))).toEqual([]);
    expect(text).toContain(hostileSubjects[1]);
    expect(text).toContain('<img src=//name.invalid>.svg');
    expect(read('a.html')).not.toMatch(controls);
  });

  it('keeps them as text in CSV, and whole in JSON', () => {
    report('a.csv');
    report('a.json');
    const cells = parse(read('a.csv'), { bom: true }).flat();
    expect(cells).toContain(`'${hostileSubjects[0]}`);
    expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    expect(read('a.csv') + read('a.json')).not.toMatch(controls);
    expect(JSON.parse(read('a.json'))).toContainEqual(
      expect.objectContaining({ subject: hostileSubjects[1] }),
    );
  });

  it('writes nothing outside the chosen folder', () => {
    const everything = () => globSync(['**', '**/.*'], { cwd: folder });
    const before = new Set(everything());
    expect(report('saved', '--format', 'eml').stderr).toBe('Wrote 4 messages to saved.\n');
    const added = everything().filter((path) => !before.has(path));
    expect(
      added.filter((path) => !/^deep\/inside\/here\/saved(\/[\w-]+\.eml)?$/.test(path)),
    ).toEqual([]);
    expect(added).toHaveLength(5);
    expect([...before].filter((path) => path.includes('escaped'))).toEqual([]);
  });

  it('extracts no entry of a scanned archive, wherever its name points', async () => {
    const [mail] = await hostileMail('http://lure.invalid');
    const names = ['../../escaped.eml', '..\\escaped.eml', join(folder, 'escaped.eml')];
    write('slip.zip', zip(Object.fromEntries(names.map((name) => [name, mail!]))));
    expect(lurelight('scan', 'slip.zip', '--db', 'slip.db').stderr).toMatch(/^3 messages in/m);
    const saving = lurelight('report', '--db', 'slip.db', '--out', 'slip', '--format', 'eml');
    expect(saving.stderr).toBe('Wrote 1 message to slip.\n');
    expect(
      globSync('**/*escaped*', { cwd: folder }).filter((path) => !path.includes('/saved/')),
    ).toEqual([]);
  });

  it('filters, and knows STIX by its name', () => {
    report(
      'some.json',
      '--search',
      'hyperlink',
      '--source',
      'mail',
      '--verdict',
      'phishing,suspicious',
    );
    expect(JSON.parse(read('some.json'))).toMatchObject([{ subject: hostileSubjects[0] }]);
    report('a.stix.json', '--until', '2100-01-01');
    expect(JSON.parse(read('a.stix.json')).type).toBe('bundle');
  });

  it.each([
    [['a.pdf'], 'Only the window exports PDF'],
    [['a.csv', '--verdict', 'bad'], 'Choose from phishing'],
    [['a.csv', '--source', 'elsewhere'], 'does not name one source'],
    [['mail/plain.eml', '--format', 'csv'], 'one of the scanned sources'],
  ])('refuses %j', ([out, ...more], cause) => {
    expect(report(out!, ...more)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('evaluate', () => {
  beforeAll(() => {
    const withoutFiles = (drafts: typeof genuine) =>
      drafts.filter(({ files, sent }) => !files && !sent).slice(0, 3);
    withoutFiles(phishing).forEach((draft, index) =>
      write(`set/phishing/${index}.eml`, compose(draft)),
    );
    withoutFiles(genuine).forEach((draft, index) =>
      write(`set/shop${index}.legitimate.eml`, compose(draft)),
    );
  });

  it('gives each model’s figures as fractions, and a page', () => {
    const models = ['--model', 'auto', '--model', 'naive-bayes'];
    const [auto, bayes] = JSON.parse(
      lurelight('evaluate', 'set', ...models, '--format', 'json', '--out', 'e.html').stdout,
    );
    const { caught, passed, falseAlarms } = auto.confusion;
    expect(auto).toMatchObject({
      model: 'auto',
      messages: 6,
      accuracy: (caught + passed) / 6,
      precision: caught / (caught + falseAlarms),
      recall: 1,
    });
    expect(auto.disguises).toHaveLength(5);
    expect(bayes.accuracy).toBe((bayes.confusion.caught + bayes.confusion.passed) / 6);
    expect(read('e.html').match(/<polyline/g)).toHaveLength(4);
  });

  it('prints a table, and names what is wrong', () => {
    expect(lurelight('evaluate', 'set', '--no-disguises').stdout).toMatch(
      /given a warning +3\/3 +100\.0%/,
    );
    expect(lurelight('evaluate', 'set', '--model', 'nope').stderr).toContain('no model named nope');
    expect(lurelight('evaluate', 'set', '--out', 'set/phishing/0.eml').stderr).toContain(
      'must end in .html',
    );
  });
});
