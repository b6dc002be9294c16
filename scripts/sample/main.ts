/** Writes the sample mailbox: `node scripts/sample/main.ts`. */
import { writeFileSync } from 'node:fs';
import { compose } from './compose.ts';
import { genuine } from './genuine.ts';
import { phishing } from './phishing.ts';
import { spam } from './spam.ts';

const drafts = [...genuine, ...phishing, ...spam].sort((a, b) => a.date!.localeCompare(b.date!));
const mbox = drafts.map((draft) => {
  const quoted = compose(draft).replace(/^>*From /gm, '>$&');
  return `From sample@lurelight.example Thu Jan  1 00:00:00 2026\n${quoted}\n`;
});
writeFileSync(new URL('../../resources/sample/sample.mbox', import.meta.url), mbox.join(''));
console.log(`Wrote ${drafts.length} model-written messages.`);
