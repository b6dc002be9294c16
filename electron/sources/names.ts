const companion =
  /(?:^|\/)(?:\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|table_of_contents|dovecot(?:\.list)?\.index[^/]*|[^/]*\.(?:msf|plist|emlxpart|wdseml|toc))$/i;
const maildirMessage = /(?:^|\/)(?:cur|new)\/\d{9,}\.[^/]+$/;
const message = /\.(?:eml|emlx|msg|tnef)$|(?:^|\/)winmail\.dat$/i;
const mbox = /(?:^|[/.])mbox$|\.mbx$/i;
const collection = /\.(?:pst|ost|olm|dbx|nsf|edb)$/i;
const texts = /(?:^|\/)sms[^/]*\.(?:xml|csv)$/i;
const archive = /\.(?:zip|tgz|tar|gz|7z|rar|bz2|xz|zst)$/i;

const detachedPart =
  /(?:^|\/)(?:com\.microsoft\.__Attachments|(?:Data(?:\/\d)*|[^/]*mbox)\/Attachments\/\d+\/\d[\d.]*)\//;

/** An attachment that Outlook or Apple Mail keeps apart, and that is read with its message. */
export function isDetachedPart(name: string): boolean {
  return detachedPart.test(name);
}

/** Indexes and metadata that mail programs and systems leave beside mail. */
export function isCompanion(name: string): boolean {
  return companion.test(name);
}

export function namesMbox(name: string): boolean {
  return mbox.test(name);
}

export function isTable(name: string): boolean {
  return /\.[ct]sv$/i.test(name);
}

export function isInMaildir(name: string): boolean {
  return maildirMessage.test(name);
}

export function namesOneMessage(name: string): boolean {
  return message.test(name) || isInMaildir(name);
}

/** Content decides how a file is read; its name only decides whether a failure is worth telling. */
export function mightHoldMail(name: string): boolean {
  return (
    namesOneMessage(name) ||
    [mbox, collection, texts, archive].some((pattern) => pattern.test(name))
  );
}
