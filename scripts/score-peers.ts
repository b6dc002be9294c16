// Scores Rspamd and SpamAssassin on the headline sets of a labelled folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  headlineFigures,
  wasDelivered,
  type HeadlineOutcome,
} from '../electron/report/evaluation/headline.ts';
import { headlineText } from '../electron/report/evaluation/text.ts';
import { readLabelled } from '../electron/sources/labelled.ts';

type Example = Omit<HeadlineOutcome, 'verdict'>;

/** Each message becomes a file named by its position in the result. Mail filters take no texts. */
async function unpack(corpus: string, folder: string): Promise<Example[]> {
  const examples: Example[] = [];
  mkdirSync(folder);
  for await (const found of readLabelled(corpus)) {
    if (!('bytes' in found) || found.channel === 'sms') continue;
    const { source, fineLabel: label, channel, bytes } = found;
    writeFileSync(join(folder, `${examples.length}.eml`), bytes);
    examples.push({ source, label, channel, delivered: wasDelivered(bytes), disguised: {} });
  }
  return examples;
}

/** A peer has one flag for all unwanted mail, which is counted as a warning. */
function readOutcomes(results: string, examples: Example[]): HeadlineOutcome[] {
  return readFileSync(results, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const [file = '', , flagged] = line.split('\t');
      return {
        ...examples[parseInt(file, 10)]!,
        verdict: flagged === '1' ? 'phishing' : 'legitimate',
      };
    });
}

const [corpus, runPeer] = process.argv.slice(2);
if (!corpus || !runPeer) {
  console.error('Usage: node scripts/score-peers.ts LABELLED_FOLDER RUN_PEER');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'lurelight-peers-'));
try {
  const [mail, results] = [join(scratch, 'mail'), join(scratch, 'results.tsv')];
  const examples = await unpack(corpus, mail);
  for (const peer of ['rspamd', 'spamassassin']) {
    execFileSync(runPeer, [peer, mail, results], { stdio: 'inherit' });
    const figures = headlineFigures(readOutcomes(results, examples));
    console.log(headlineText(figures.filter(({ id }) => id !== 'genuine-called-spam')));
  }
} finally {
  rmSync(scratch, { recursive: true });
}
