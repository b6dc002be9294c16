/** What a location on a server records beside its folder and UID. */
export interface Pointer {
  uidValidity: string;
  /** When the server received the message; unlike its Date header, the sender cannot choose it. */
  arrived: number;
  /** The same for every copy of a message in the account; empty where the server has no such id. */
  serverId: string;
}

export function writePointer({ uidValidity, arrived, serverId }: Pointer): string {
  return `${uidValidity} ${arrived} ${serverId}`;
}

export function readPointer(pointer: string): Pointer {
  const [uidValidity = '', arrived, serverId = ''] = pointer.split(' ');
  return { uidValidity, arrived: Number(arrived), serverId };
}
