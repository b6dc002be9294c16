/** Writes the sample mailbox: `node scripts/sample/main.ts`. */
import { writeFileSync } from 'node:fs';
import { asMbox, compose } from './compose.ts';
import { genuine } from './genuine.ts';
import { phishing } from './phishing.ts';
import { spam } from './spam.ts';

const drafts = [...genuine, ...phishing, ...spam].sort((a, b) => a.date!.localeCompare(b.date!));
writeFileSync(
  new URL('../../resources/sample/sample.mbox', import.meta.url),
  asMbox(drafts.map(compose)),
);
console.log(`Wrote ${drafts.length} model-written messages.`);
