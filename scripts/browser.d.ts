export function systemBrowser(): string | undefined;
export function launchOptions(): { executablePath: string | undefined; args: string[] };
export function headlessShell(): string | undefined;
export function systemFirefox(): string | undefined;
