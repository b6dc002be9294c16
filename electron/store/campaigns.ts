import type { Database } from './database.ts';

const bandCount = 8;
const bandWidth = 4;
const signatureLength = bandCount * bandWidth;
/** The share of word triples that two messages of one campaign have in common. */
const leastResemblance = 0.7;
/** Fewer words, such as "see attached", say nothing about who sent them. */
const fewestWords = 6;

/** What senders vary between copies: addresses, links, and words with digits in them. */
const varying = /[@\d]|:\/\//;
const letters = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[^\P{L}\p{sc=Han}]+/gu;

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

function hashWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
  return hash;
}

const multipliers = Int32Array.from({ length: signatureLength }, (_, i) => mix(i + 1) | 1);

/** MinHash over word triples (Broder, 1997). Signatures are stored, so this is part of the format. */
function signatureOf(text: string): Int32Array | null {
  const steady = text.split(/\s+/).filter((word) => !varying.test(word));
  const words = (steady.join(' ').match(letters) ?? []).map(hashWord);
  if (words.length < fewestWords) return null;
  const signature = new Int32Array(signatureLength).fill(0x7fffffff);
  for (let i = 2; i < words.length; i++) {
    const triple = mix(mix(mix(words[i - 2]!) ^ words[i - 1]!) ^ words[i]!);
    for (let slot = 0; slot < signatureLength; slot++) {
      const value = Math.imul(triple, multipliers[slot]!);
      if (value < signature[slot]!) signature[slot] = value;
    }
  }
  return signature;
}

function bandsOf(signature: Int32Array): number[] {
  return Array.from({ length: bandCount }, (_, band) => {
    const slots = signature.subarray(band * bandWidth, (band + 1) * bandWidth);
    return band * 2 ** 32 + (slots.reduce((hash, value) => mix(hash ^ value), 0) >>> 0);
  });
}

function resemblance(signature: Int32Array, stored: Uint8Array): number {
  const other = new Int32Array(Uint8Array.from(stored).buffer);
  return signature.filter((value, slot) => value === other[slot]).length / signatureLength;
}

/** Compares with each campaign's first message only, so that a campaign cannot drift. */
function findCampaign(db: Database, id: number, signature: Int32Array): number {
  const bands = JSON.stringify(bandsOf(signature));
  const candidates = db.all<{ id: number; signature: Uint8Array }>(
    `SELECT id, signature FROM campaigns WHERE id IN (
       SELECT campaign FROM campaign_bands WHERE band IN (SELECT value FROM json_each(?)))`,
    bands,
  );
  const match = candidates.find((c) => resemblance(signature, c.signature) >= leastResemblance);
  if (match) return match.id;
  db.run('INSERT OR REPLACE INTO campaigns VALUES (?, ?)', id, new Uint8Array(signature.buffer));
  db.run('INSERT OR IGNORE INTO campaign_bands SELECT value, ? FROM json_each(?)', id, bands);
  return id;
}

export function joinCampaign(db: Database, id: number, foldedText: string): void {
  const signature = signatureOf(foldedText);
  const campaign = signature ? findCampaign(db, id, signature) : id;
  db.run('UPDATE messages SET campaign = ? WHERE id = ?', campaign, id);
}
