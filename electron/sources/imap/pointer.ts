/** What a location on a server records beside its folder and UID. */
export interface Pointer {
  uidValidity: string;
  /** When the server received the message; unlike its Date header, the sender cannot choose it. */
  arrived: number;
  /** The same for every copy of a message in the account; empty where the server has no such id. */
  serverId: string;
  /** The server did not send it, so it is asked for again. */
  withheld: boolean;
}

export function writePointer({ uidValidity, arrived, serverId, withheld }: Pointer): string {
  return `${uidValidity} ${arrived} ${serverId}${withheld ? ' withheld' : ''}`;
}

export function readPointer(pointer: string): Pointer {
  const [uidValidity = '', arrived, serverId = '', withheld] = pointer.split(' ');
  return { uidValidity, arrived: Number(arrived), serverId, withheld: withheld !== undefined };
}
