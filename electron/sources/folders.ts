import type { LocationFlag } from '../contracts/source.ts';

// The names that mail programs give their special folders, in their commonest languages.
const specialFolders: [LocationFlag, RegExp][] = [
  [
    'sent',
    /^(?:sent(?:[ _-]?(?:items|mail|messages))?|gesendet(?:e (?:elemente|objekte))?|(?:éléments |messages )?envoyés|(?:elementos |itens )?enviados|posta inviata|inviati|verzonden(?: items)?|(?:elementy )?wysłane|skickat|отправленные|送信済み(?:アイテム|メール)?|已发送(?:邮件)?)$/i,
  ],
  ['draft', /^(?:drafts?|entwürfe|brouillons|borradores|bozze|rascunhos|concepten)$/i],
  [
    'junk',
    /^(?:spam|junk(?:[ -]e-?mail)?|bulk mail|courrier indésirable|correo no deseado|posta indesiderata)$/i,
  ],
  [
    'deleted',
    /^(?:trash|bin|deleted (?:items|messages)|papierkorb|gelöschte elemente|corbeille|éléments supprimés|papelera|elementos eliminados|cestino|lixeira)$/i,
  ],
];

/** The flags that folders or labels of these names stand for. */
export function flagsOfNames(names: string[]): LocationFlag[] {
  return specialFolders
    .filter(([, pattern]) => names.some((name) => pattern.test(name.normalize())))
    .map(([flag]) => flag);
}

const storageSuffix = /(?:\.(?:mbox|mbx|sbd|imapmbox|gz))+$/i;
const appleStorage =
  /(?:^|\/)[0-9A-F-]{36}\/Data(?:\/\d)*\/Messages$|(?<=mbox)\/(?:Messages|mbox)$/;
const maildirStorage = /(?:^|\/)(?:cur|new)$/;

/** The mail folder that a path stands for, without the parts that only serve storage. */
export function folderOfPath(path: string): string {
  return path
    .replace(appleStorage, '')
    .replace(maildirStorage, '')
    .split('/')
    .flatMap((part) =>
      // Maildir++ writes Sent/2024 as .Sent.2024
      part.startsWith('.') ? part.split('.') : part.replace(storageSuffix, ''),
    )
    .filter((part) => part !== '')
    .join('/');
}
