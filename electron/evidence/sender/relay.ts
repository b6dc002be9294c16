import { hostOf, type Scene } from '../scene.ts';
import { foldedName } from './claim.ts';

const declared = /\S \(?(?:via|über|a través de) \S/;
const usersWords =
  /\b(?:note from|seller note|sent you an? (?:invoice|estimate|money request)|(?:a|this) (?:payment|money) request)\b/;

/** "Ann Lee via Dropbox": the service says whose words these are, and so where replies go. */
export function declaresRelay({ message }: Scene): boolean {
  return declared.test(foldedName(message));
}

/** Whether a service is passing on the words of one of its users, who may be anyone. */
export function relaysUser(scene: Scene): boolean {
  const { message, sender, hosts } = scene;
  const repliesToStranger = message.replyTo.some(({ address }) => {
    const host = hosts.describe(hostOf(address));
    return host.freeMail || (host.cheapEnding && host.standing === 'obscure');
  });
  return (
    repliesToStranger ||
    sender?.role === 'tracker' ||
    declaresRelay(scene) ||
    usersWords.test(message.body.folded.slice(0, 600))
  );
}
