import { userInfo } from 'node:os';
import { execFileSync } from 'node:child_process';

export interface DovecotOptions {
  /** The personal namespace's prefix, such as `INBOX.`. */
  prefix?: string;
  /** Replaces what the server says it can do. */
  capabilities?: string;
  /** Where to check access tokens; turns XOAUTH2 on. */
  introspectionUrl?: string;
  /** Leaves the shared namespaces out of `LIST "" *`. */
  unlistedNamespaces?: boolean;
}

export const password = 'correct-hörse-battery';

export const isRoot = process.getuid?.() === 0;
/** Dovecot will not handle mail as root. */
export const mailOwner = isRoot ? { uid: 65534, gid: 65534 } : userInfo();

function processOwners(): string {
  if (isRoot) return '';
  const { username } = userInfo();
  const group = execFileSync('id', ['-gn'], { encoding: 'utf8' }).trim();
  return `default_login_user = ${username}
default_internal_user = ${username}
default_internal_group = ${group}`;
}

/** Dovecot 2.3's configuration for a server wholly inside `root`. */
export function dovecotConfig(
  root: string,
  ports: { tls: number; plain: number },
  { prefix = '', capabilities, introspectionUrl, unlistedNamespaces }: DovecotOptions,
): string {
  const oauth = `passdb {
  driver = oauth2
  mechanisms = xoauth2
  args = ${root}/oauth.conf
}`;
  return `base_dir = ${root}/run
state_dir = ${root}/state
log_path = ${root}/log
listen = 127.0.0.1
protocols = imap
${processOwners()}
ssl = required
ssl_cert = <${root}/certificate.pem
ssl_key = <${root}/key.pem
auth_mechanisms = plain ${introspectionUrl ? 'xoauth2' : ''}
auth_failure_delay = 0
first_valid_uid = 1
first_valid_gid = 1
mail_location = maildir:~/Maildir
mail_fsync = never
mail_max_userip_connections = 50
mail_plugins = acl
${capabilities ? `imap_capability = ${capabilities}` : ''}
passdb {
  driver = static
  mechanisms = plain
  args = password=${password}
}
${introspectionUrl ? oauth : ''}
userdb {
  driver = static
  args = uid=${mailOwner.uid} gid=${mailOwner.gid} home=${root}/mail/%n allow_all_users=yes
}
namespace inbox {
  inbox = yes
  separator = .
  prefix = ${prefix}
  mailbox Outgoing {
    special_use = \\Sent
  }
  mailbox Everything {
    special_use = \\All
  }
}
namespace others {
  type = shared
  separator = .
  prefix = user.%%n.
  location = maildir:${root}/mail/%%n/Maildir
  subscriptions = no
  list = children
}
namespace public {
  type = public
  separator = .
  prefix = Public.
  location = maildir:${root}/mail/public/Maildir
  subscriptions = no
  list = ${unlistedNamespaces ? 'no' : 'children'}
}
plugin {
  acl = vfile
  acl_shared_dict = file:${root}/mail/shares
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${ports.plain}
  }
  inet_listener imaps {
    port = ${ports.tls}
  }
}
`;
}
