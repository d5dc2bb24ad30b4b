/** Whether a link leads each device to itself, and so works only on the server's own machine. */
export function isLoopback(link: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(link).hostname);
}
