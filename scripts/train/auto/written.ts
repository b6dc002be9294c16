import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Random } from '../../../electron/report/disguise/random.ts';
import type { FineLabel } from '../../../electron/sources/labelled.ts';
import type { Mail } from './mail.ts';

export const writtenSource = 'model-written';

const folder = join(import.meta.dirname, 'written');

/** The lines of a file under each `# heading`. */
function readSections(path: string): Map<string, string[]> {
  const sections = readFileSync(path, 'utf8').split(/^# /m).slice(1);
  return new Map(
    sections.map((section) => {
      const [heading, ...lines] = section.split('\n');
      return [heading!, lines.filter(Boolean)];
    }),
  );
}

const slots = new Map(
  Array.from(readSections(join(folder, 'slots.txt')), ([slot, lines]) => [
    slot,
    lines.flatMap((line) => line.split(' ; ')),
  ]),
);

export function slotValues(slot: string): string[] {
  return [...slots].flatMap(([name, values]) => (name.split(' ')[0] === slot ? values : []));
}

/** Makes one choice in each `{a|b}`, and gives each `<slot>` one value throughout. */
export function fillIn(template: string, language: string, random: Random): string {
  const chosen = new Map<string, string>();
  const choose = (slot: string): string => {
    const local = slots.get(`${slot} ${language}`);
    const values = local && (random.chance(0.8) || !slots.has(slot)) ? local : slots.get(slot);
    if (!values) throw new Error(`There is no slot <${slot}> in: ${template}`);
    return fillIn(random.pick(values), language, random);
  };
  return template
    .replace(/\{([^{}]*)\}/g, (_, choices: string) => random.pick(choices.split('|')))
    .replace(/<([a-z]+)>/g, (_, slot: string) => {
      if (!chosen.has(slot)) chosen.set(slot, choose(slot));
      return chosen.get(slot)!;
    });
}

export interface Template extends Mail {
  language: string;
}

/** The model-written mail: LANGUAGE.LABEL.txt holds a `subject :: body` on each line. */
export function readTemplates(): Template[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const [, language, label] = /^(\w+)\.(\w+)\.txt$/.exec(name) ?? [];
      if (!language) return [];
      return [...readSections(join(folder, name)).values()].flat().map((line) => {
        const [subject, body] = line.split(/ ?:: /);
        if (!body) throw new Error(`${name} has a line without "::": ${line}`);
        return {
          source: writtenSource,
          label: label as FineLabel,
          language,
          subject: subject!,
          body,
        };
      });
    });
}
