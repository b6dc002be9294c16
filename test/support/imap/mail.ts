/** Model-written test mail. */
function compose(headers: string[], body: string): string {
  return [...headers, 'Date: Mon, 4 May 2026 09:00:00 +0000', '', body, ''].join('\r\n');
}

/** Notes with different numbers differ in length. */
export function note(number: number): string {
  return compose(
    [
      'From: Dana Reyes <dana@supplier.example>',
      'To: team@office.example',
      `Subject: Minutes ${number}`,
      `Message-ID: <minutes-${number}@supplier.example>`,
    ],
    `Here are the notes from our meeting. See you on Thursday.${' '.repeat(number % 900)}`,
  );
}

/** Numbered from 1, as their UIDs will be in an empty folder. */
export function notes(count: number, first = 1): string[] {
  return Array.from({ length: count }, (_, index) => note(first + index));
}

export function lure(number = 1): string {
  return compose(
    [
      'From: PayPal Security <service@paypa1-secure-login.example>',
      'To: team@office.example',
      `Subject: Your account has been suspended (case ${number})`,
      `Message-ID: <case-${number}@paypa1-secure-login.example>`,
      'Content-Type: text/html',
    ],
    '<p>Dear customer, we noticed unusual activity and your PayPal account has been suspended.</p>\r\n<p>Verify your password within 24 hours or it will be closed: <a href="http://192.0.2.7/paypal/login">https://www.paypal.com/signin</a></p>',
  );
}
