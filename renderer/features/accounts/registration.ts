export const registrationSteps = {
  microsoft: [
    'At entra.microsoft.com, open App registrations and choose New registration.',
    'Allow accounts in any organisation and personal Microsoft accounts. If you allow only your own organisation, enter its tenant ID here too.',
    'Add the redirect URI http://localhost, for mobile and desktop applications.',
    'Under API permissions, add the delegated permissions IMAP.AccessAsUser.All and offline_access.',
    'Copy the Application (client) ID here.',
  ],
  google: [
    'At console.cloud.google.com, make a project and set up its OAuth consent screen.',
    'Add the scope https://mail.google.com/. Make the app internal, or publish it: while it is in testing, Google ends each sign-in after a week.',
    'Make an OAuth client of the type Desktop app.',
    'Copy its client ID and client secret here.',
  ],
};

export const exportSteps = {
  microsoft:
    'In classic Outlook, choose File, Open & Export, Import/Export, and export to a .pst file. Outlook for Mac exports an .olm file. Lurelight opens both.',
  google: 'At takeout.google.com, export Mail. Lurelight opens the download without unpacking it.',
};
