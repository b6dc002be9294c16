import { Argument, InvalidArgumentError, type Command } from 'commander';
import { defaultVocabulary, type NaiveBayesOptions } from '../contracts/training.ts';
import { complain, counted, exitCodes, oneLine, print } from './output.ts';

function parseVocabulary(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

async function train(
  _: string,
  folder: string,
  options: NaiveBayesOptions & { out: string },
): Promise<void> {
  const { trainNaiveBayes } = await import('../engine/training/naive-bayes.ts');
  const { vocabulary, classes, unreadable } = await trainNaiveBayes(folder, options.out, options);
  for (const { label, messages, typical } of classes) {
    await print(`${label} (${counted(messages, 'message')}): ${typical.join(' ')}\n`);
  }
  for (const problem of unreadable) complain(`Left out ${problem}`);
  console.error(
    `Wrote a pack of ${counted(vocabulary, 'stem')}. Use it with --model ${oneLine(options.out)}`,
  );
  if (unreadable.length > 0) process.exitCode = exitCodes.failed;
}

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('train a model on labelled mail, and list the words typical of each label')
    .addArgument(
      new Argument('<model>', 'the others train with "npm run train"').choices(['naive-bayes']),
    )
    .argument('<folder>', 'mail in sub-folders named legitimate, phishing and, if you like, spam')
    .requiredOption('--out <pack>', 'the folder to write the model to')
    .option(
      '--vocabulary <size>',
      'how many of the commonest stems to keep; the paper keeps 50',
      parseVocabulary,
      defaultVocabulary,
    )
    .option('--balanced', 'use as many messages of each label as the rarest has', false)
    .action(train);
}
