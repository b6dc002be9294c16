const companion =
  /(?:^|\/)(?:\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|table_of_contents|dovecot[^/]*|[^/]*\.(?:msf|plist|emlxpart|wdseml|toc))$/i;
const maildirMessage = /(?:^|\/)(?:cur|new)\/\d{9,}\.[^/]+$/;
const message = /\.(?:eml|emlx|msg|tnef)$|(?:^|\/)winmail\.dat$/i;
const collection = /(?:^|[/.])mbox$|\.(?:mbx|pst|ost|olm|dbx|nsf|edb)$/i;
const archive = /\.(?:zip|tgz|tar|gz|7z|rar|bz2|xz|zst)$/i;

/** Indexes and metadata that mail programs and systems leave beside mail. */
export function isCompanion(name: string): boolean {
  return companion.test(name);
}

export function isInMaildir(name: string): boolean {
  return maildirMessage.test(name);
}

export function namesOneMessage(name: string): boolean {
  return message.test(name) || isInMaildir(name);
}

/** Content decides how a file is read; its name only decides whether a failure is worth telling. */
export function mightHoldMail(name: string): boolean {
  return namesOneMessage(name) || collection.test(name) || archive.test(name);
}
