// A web view is a real Chromium behind chromedriver, to which the driver passes requests on, as UiAutomator2 does.

export async function openWebview(capabilities, html) {
  // Loaded late: most sessions never need it.
  const { ChromiumDriver } = await import("appium-chromium-driver");
  const browser = new ChromiumDriver();
  await browser.createSession({ alwaysMatch: capabilities, firstMatch: [{}] });
  await browser.proxyCommand("/url", "POST", { url: `data:text/html,${encodeURIComponent(html)}` });
  return browser;
}
