import { limits } from '../../contracts/limits.ts';
import type { AttachmentTrait, Link, Message, ParseOptions } from '../../contracts/message.ts';
import type { Picture } from '../../contracts/picture.ts';
import type { Body } from '../body.ts';
import { findTextLinks, toLink } from '../links/index.ts';

export interface File {
  name: string;
  declaredType: string;
  content: Uint8Array;
}

/** What is left to spend on one message, shared with the messages and archives inside it. */
export class Allowance {
  expandedBytes: number = limits.expandedArchiveBytes;
  archiveEntries: number = limits.archiveEntries;
  picturesSearched: number = limits.picturesSearched;
  picturesRead: number = limits.picturesRead;
}

/** Completes "“name” was not fully inspected: …". */
export class Uninspectable extends Error {}

const nowhere = { start: 0, end: 0 };

const exhausted: Record<keyof Allowance, string> = {
  expandedBytes: `it unpacks to more than ${limits.expandedArchiveBytes / 2 ** 20} MB`,
  archiveEntries: `it holds more than ${limits.archiveEntries} files`,
  picturesSearched: `only ${limits.picturesSearched} pictures a message are searched for QR codes`,
  picturesRead: `only ${limits.picturesRead} pictures a message are read for words`,
};

/** Collects what one attachment holds, with the files nested in it. It survives a reader's failure. */
export class Contents {
  text = '';
  readonly unreadPictures: Picture[] = [];
  readonly links: Link[] = [];
  readonly entries: string[] = [];
  readonly traits = new Set<AttachmentTrait>();
  readonly gaps = new Set<string>();
  /** Nested files that are yet to be read. */
  readonly files: File[] = [];
  /** Nested files that stand better as attachments of their own: messages, and an invitation's. */
  readonly released: File[] = [];

  readonly carrier: Message;
  readonly options: ParseOptions;
  readonly #allowance: Allowance;

  constructor(carrier: Message, options: ParseOptions, allowance: Allowance) {
    this.carrier = carrier;
    this.options = options;
    this.#allowance = allowance;
  }

  /** Adds a paragraph, and links whose spans index it. */
  add(text: string, links: Link[] = findTextLinks(text)): void {
    if (this.text.length + text.length > limits.bodyCharacters) {
      throw new Uninspectable(`its text is longer than ${limits.bodyCharacters} characters`);
    }
    if (this.text && text) this.text += '\n\n';
    const offset = this.text.length;
    this.text += text;
    for (const link of links) {
      const span = { start: link.span.start + offset, end: link.span.end + offset };
      this.links.push({ ...link, span });
    }
  }

  /** Adds a paragraph whose links are known only by their addresses and the words on them. */
  addLabelled(text: string, labelled: { href: string; words: string }[]): void {
    const anchors = labelled.slice(0, limits.links + 1).flatMap(({ href, words }) => {
      const start = text.indexOf(words);
      const span = start < 0 ? nowhere : { start, end: start + words.length };
      return toLink(href, span, 'anchor') ?? [];
    });
    const targets = new Set(anchors.map((link) => link.target));
    this.add(text, [
      ...anchors,
      ...findTextLinks(text).filter((link) => !targets.has(link.target)),
    ]);
  }

  /** Adds a link that no words carry. */
  addAddress(href: string, origin: Link['origin']): void {
    const link = toLink(href, nowhere, origin);
    if (link) this.add('', [link]);
  }

  addBody({ text, links, embeddedImages, gaps }: Body): void {
    this.add(text, links);
    this.files.push(...embeddedImages);
    if (gaps.size > 0) this.gaps.add(`it has more than ${limits.links} links`);
  }

  /** Takes from the allowance; if too little is left, records the gap and answers false. */
  spend(item: keyof Allowance, amount = 1): boolean {
    if (this.#allowance[item] < amount) {
      this.gaps.add(exhausted[item]);
      return false;
    }
    this.#allowance[item] -= amount;
    return true;
  }

  /** For a limit that real mail never reaches, which is suspicious in itself. */
  refuse(gap: string): void {
    this.gaps.add(gap);
    this.carrier.pastLimit = true;
  }

  damaged(): void {
    this.gaps.add('it is damaged, cut short or in a form that cannot be read');
  }

  locked(): void {
    this.traits.add('encrypted');
    this.gaps.add('it is protected by a password');
  }
}
