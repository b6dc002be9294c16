const privateRanges = [
  /^(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./,
  /^100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./,
  /^(?:::1?$|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
  // Google numbers its own servers with 10.0.0.0/8, written as 6to4.
  /^2002:a[\da-f]{2}:/,
];

/** IPv6 has many spellings. This is the shortest, or the IPv4 address that it stands for. */
function canonical(address: string): string {
  const bare = address.replace(/^\[|\]$/g, '');
  const shortest = bare.includes(':') && URL.parse(`http://[${bare}]`)?.hostname.slice(1, -1);
  if (!shortest) return bare;
  const mapped = /^::ffff:(\w+):(\w+)$/.exec(shortest)?.slice(1);
  const halves = mapped?.map((half) => parseInt(half, 16));
  return halves?.flatMap((half) => [half >> 8, half & 255]).join('.') ?? shortest;
}

/** Whether an IP address, in brackets or not, is one that the internet does not route. */
export function isPrivateAddress(address: string): boolean {
  const ip = canonical(address);
  return privateRanges.some((range) => range.test(ip));
}
