import type { Picture } from './picture.ts';
import { noText, type Span, type Text } from './text.ts';

export type Channel = 'mail' | 'sms';

export interface Header {
  /** Lower case. */
  name: string;
  /** Unfolded, with encoded words left as they came. */
  value: string;
}

export interface Address {
  name: string;
  /** Lower case; empty when the header names nobody reachable. */
  address: string;
}

export interface Link {
  /** As written in the message. */
  href: string;
  /** Where it leads, as a browser parses it, after known wrappers are peeled off. */
  target: string;
  /** The target's host in ASCII; empty for `mailto:`, `data:` and the like. */
  host: string;
  /** Hosts passed on the way to the target, outermost first. */
  via: string[];
  /** An address that the target is asked to redirect to; it may or may not oblige. */
  onward?: string;
  /** The words that carry the link, in the body's or the attachment's shown text; may be empty. */
  span: Span;
  origin: 'anchor' | 'text' | 'form' | 'qr';
  /** Index of the attachment that holds the link. */
  attachment?: number;
}

export interface Attachment {
  name: string;
  declaredType: string;
  /** Displayed within the body, such as a logo. */
  inline: boolean;
  content: Uint8Array;
  /** Set by `inspectAttachments`. */
  inspection?: Inspection;
}

export interface Inspection {
  /** The media type that the bytes show. */
  trueType: string;
  /** What a person would read on opening it: a PDF's text, an image's words, an invitation. */
  text: Text;
  /** Pictures of writing, whose words are not yet in `text`. */
  unreadPictures: Picture[];
  /** File names inside an archive. */
  entries: string[];
  traits: AttachmentTrait[];
  /** An attached message, itself inspected. */
  message?: Message;
}

export function inspectionOf({ inspection, declaredType }: Attachment): Inspection {
  return (
    inspection ?? {
      trueType: declaredType,
      text: noText,
      unreadPictures: [],
      entries: [],
      traits: [],
    }
  );
}

export type AttachmentTrait =
  | 'encrypted'
  | 'password-given'
  | 'macro'
  | 'script'
  | 'obfuscated-script'
  | 'program'
  | 'runs-on-open'
  | 'picture-of-text'
  | 'password-form'
  | 'redirect'
  | 'smuggled-file'
  | 'qr-code'
  | 'calendar-invitation';

export interface Hop {
  from: string;
  by: string;
  ip: string;
  /** Milliseconds since the epoch. */
  time: number | null;
}

/** What the server that delivered the message found; results from anyone else are dropped. */
export interface Authentication {
  /** The header value that the results came from, for display. */
  header: string;
  spf: { result: string; domain: string } | null;
  dkim: { result: string; domain: string }[];
  dmarc: { result: string; domain: string } | null;
}

export interface Message {
  channel: Channel;
  headers: Header[];
  from: Address;
  /** `from` as displayed, `Name <address>`: the text that sender spans index. */
  sender: Text;
  replyTo: Address[];
  /** To and Cc. */
  recipients: Address[];
  subject: Text;
  /** Milliseconds since the epoch. */
  date: number | null;
  messageId: string;
  /** In-Reply-To and References. */
  references: string[];
  authentication: Authentication | null;
  /** The visible text of the body. */
  body: Text;
  /** Text that the body's styling hides. */
  hiddenText: string;
  /** Pictures that the body displays, tracking pixels aside. */
  imageCount: number;
  links: Link[];
  attachments: Attachment[];
  /** One sentence for each thing that could not be inspected. */
  gaps: string[];
  /** Set when a gap comes from one of the limits, which real mail does not reach. */
  pastLimit?: boolean;
  /** The body's structure; present only when parsed with `layout: true`. */
  layout?: LayoutNode[];
}

export interface ParseOptions {
  channel?: Channel;
  /** Trust authentication results from this server only, in place of inferring it. */
  trustedServer?: string;
  layout?: boolean;
  /** Turns an attached Outlook .msg into MIME; without it, such a file is a gap. */
  convertMsg?: (file: Uint8Array) => Promise<{ bytes: Uint8Array; gaps?: string[] }>;
}

/** A body as inert data: no markup, address or script of the mail's own reaches the window. */
export type LayoutNode =
  | ({ type: 'text' } & Span)
  | { type: 'hidden'; text: string }
  | { type: 'image'; alt: string }
  | { type: 'link'; link: number; style: LayoutStyle; children: LayoutNode[] }
  | { type: 'element'; tag: LayoutTag; style: LayoutStyle; children: LayoutNode[] };

export const layoutTags = [
  'div',
  'span',
  'p',
  'br',
  'hr',
  'pre',
  'blockquote',
  'h1',
  'h2',
  'h3',
  'h4',
  'h5',
  'h6',
  'b',
  'i',
  'u',
  's',
  'ul',
  'ol',
  'li',
  'table',
  'tr',
  'td',
] as const;
export type LayoutTag = (typeof layoutTags)[number];

/** Colours are `#rrggbb`, and sizes pixels. */
export interface LayoutStyle {
  color?: string;
  background?: string;
  fontSize?: number;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
}

export function formatAddress({ name, address }: Address): string {
  return name && address ? `${name} <${address}>` : name || address;
}

/** The first header of this lower-case name, or an empty string. */
export function headerValue(headers: Header[], name: string): string {
  return headers.find((header) => header.name === name)?.value ?? '';
}
