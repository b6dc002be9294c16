import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { balanced, between, readPaperMail, writeSamples } from './samples.ts';

await program
  .description('Writes the Nazario and Enron split as two labelled folders, train/ and test/.')
  .argument('<corpus>', 'a labelled folder')
  .argument('<out>', 'a new folder')
  .option('--test <share>', 'the share held out', Number, 0.2)
  .option('--balanced', 'as many legitimate messages as phishing')
  .action(async (corpus: string, out: string, options: { test: number; balanced?: true }) => {
    if (existsSync(out)) program.error(`${out} exists already.`);
    if (!(options.test > 0 && options.test < 1)) program.error('--test lies between 0 and 1.');
    const samples = await readPaperMail([corpus]);
    const cut = 1 - options.test;
    const parts = { train: between(samples, 0, cut), test: between(samples, cut, 1) };
    for (const [name, part] of Object.entries(parts)) {
      const chosen = options.balanced ? balanced(part) : part;
      await writeSamples(join(out, name), chosen);
      console.error(`${name}: ${chosen.length} messages`);
    }
  })
  .parseAsync();
