/** Says why a browser cannot have notifications, for the account page. */

/**
 * @param {{userAgent: string, touchPoints: number, isSecure: boolean, hasPush: boolean}} browser
 * @returns {"wechat" | "http" | "iphone" | "browser" | null}
 */
export function obstacle({ userAgent, touchPoints, isSecure, hasPush }) {
  if (!isSecure) return "http";
  if (/MicroMessenger/i.test(userAgent)) return "wechat";
  if (hasPush) return null;
  // An iPad calls itself a Mac. Both have push only once the hall is on the home screen.
  const isApplePhone = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && touchPoints > 1);
  return isApplePhone ? "iphone" : "browser";
}
