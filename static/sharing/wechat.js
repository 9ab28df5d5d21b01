/** Whether this page is open in WeChat's own browser, which can neither download nor share by script. */

export const isInWeChat = navigator.userAgent.includes("MicroMessenger");
