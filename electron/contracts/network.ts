const privateRanges = [
  /^(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./,
  /^100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./,
  /^(?:::1?$|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
  // Google numbers its own servers with 10.0.0.0/8, written as 6to4.
  /^2002:a[\da-f]{2}:/,
];

/** Whether an IP address, in brackets or not, is one that the internet does not route. */
export function isPrivateAddress(address: string): boolean {
  const bare = address.toLowerCase().replace(/^\[?(?:::ffff:(?=\d+\.))?|\]$/g, '');
  return privateRanges.some((range) => range.test(bare));
}
